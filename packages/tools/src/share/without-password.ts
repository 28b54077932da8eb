/** A store's URL, fit to be shown or written down. */
export function withoutPassword(url: string): string {
  return url
    .replace(/^([\w+]+:\/\/[^:/?#]*):[^/?#]*@/, '$1@')
    .replace(/(?<=[?&])\w*password=[^&]*&?/gi, '')
    .replace(/[?&]$/, '');
}
