export const THEME_NAMES = ['dark', 'light', 'colour-blind', '8-colour', 'no-colour'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];
