import type { Hero } from '../../src/engine/hero';

export const heroWith = (modifiers: Partial<Hero['modifiers']>, level = 1): Hero => ({
  name: 'Brann',
  level,
  race: 'Dwarf',
  class: 'Fighter',
  modifiers: { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0, ...modifiers },
  knack: null,
  trait: null,
});
