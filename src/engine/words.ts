export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "Ogre", of "the Ogre". */
export const nameOfFoe = (foe: string): string => capitalise(foe.replace(/^the /, ''));

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const signed = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`);

/** "a, b and c". */
export function listed(words: readonly string[], joint: 'and' | 'or' = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joint} ${words.at(-1)}`;
}

// Control codes, line breaks, lone surrogates, and the marks that reorder text on a terminal.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export const isPrintable = (text: string): boolean => text.search(UNPRINTABLE) < 0;

/** Makes text from outside safe to put on a terminal. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, '?');
