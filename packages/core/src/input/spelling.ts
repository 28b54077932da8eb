/** The word that `value` stands for in any letter case and with `-` or a space for `_`, or else `value` as it is. */
export function respell(
  value: unknown,
  words: readonly string[],
  synonyms: Readonly<Record<string, string>> = {},
): unknown {
  const word = typeof value === 'string' ? value.trim().toLowerCase().replace(/[ -]/g, '_') : '';
  if (words.includes(word)) return word;
  return Object.hasOwn(synonyms, word) ? synonyms[word] : value;
}
