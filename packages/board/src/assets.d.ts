/** Made by `build.mjs`. */
export declare const assets: Record<'html' | 'script' | 'style' | 'elk', string>;
