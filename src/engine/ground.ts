import type { Grid, Square } from './grid';

/** One kind of ground or fixture, and all that the rules need to know of it. It treats monsters and the player alike. */
export interface Ground {
  /** Its character in grids, views and set pieces. */
  mark: string;
  name: string;
  /** Its rule, in a sentence. */
  about: string;
  /** Nobody enters what is `solid` or a `fixture`, but walking into a fixture works it. Only a charge enters a `gap`. */
  footing: 'open' | 'solid' | 'fixture' | 'gap';
  isOpaque: boolean;
  /** How many paces a step onto it carries. */
  noise: number;
  /** What standing on it does to attack in a duel, and the name of that edge. */
  stance: { attack: number; edge: 'high ground' | 'wading' | 'mired' } | null;
  glow: { source: 'brazier' | 'fire' | 'fungus'; radius: number } | null;
  /** Within this many paces of it, noise is drowned. */
  hush: number;
  burns: boolean;
  /** It puts out whoever is burning. */
  isWet: boolean;
  /** A monster with its wits about it won't step there. */
  isHazard: boolean;
  /** One step there can cost the player the game, so a held key stops short of it, and a click's walk goes round. */
  needsCare: boolean;
}

const kind = (mark: string, name: string, about: string, rules: Partial<Ground> = {}): Ground => ({
  mark,
  name,
  about,
  footing: 'open',
  isOpaque: false,
  noise: 0,
  stance: null,
  glow: null,
  hush: 0,
  burns: false,
  isWet: false,
  isHazard: false,
  needsCare: false,
  ...rules,
});

const ROCK = { footing: 'solid', isOpaque: true } as const;

export const GROUND = {
  unknown: kind(' ', 'darkness', 'You know nothing of it yet.'),
  // In views only.
  edge: kind(':', 'outer wall', 'Neither seen nor felt yet, so it might be a door.'),
  wall: kind('#', 'wall', 'Stops feet, sight and light.', ROCK),
  pillar: kind('|', 'pillar', 'Stops feet, sight and fire. A charge into it dazes.', ROCK),
  floor: kind('.', 'floor', 'Quiet underfoot.'),
  door: kind('+', 'door', 'A way in or out.'),
  rubble: kind(',', 'rubble', 'A step here carries 4 paces, and gives you a stone.', { noise: 4 }),
  // In the Dark Room only.
  boards: kind('\\', 'loose boards', 'A step here creaks: it takes 3 Quiet, and carries 5 paces.', {
    noise: 5,
    needsCare: true,
  }),
  water: kind('~', 'water', 'A step here carries 3 paces. -1 attack for whoever stands in it.', {
    noise: 3,
    stance: { attack: -1, edge: 'wading' },
    isWet: true,
  }),
  deep: kind('=', 'deep water', 'Silent, but puts out any flame. -2 attack. Monsters keep out.', {
    stance: { attack: -2, edge: 'wading' },
    isWet: true,
    isHazard: true,
  }),
  mud: kind(';', 'mud', '-2 attack for whoever stands in it.', { stance: { attack: -2, edge: 'mired' } }),
  ledge: kind('^', 'ledge', '+2 attack against anyone below.', { stance: { attack: 2, edge: 'high ground' } }),
  fungus: kind('"', 'glowcap', 'Lights whoever stands on it or beside it.', { glow: { source: 'fungus', radius: 1 } }),
  thicket: kind('{', 'tall fungus', 'Blocks sight, and hides whoever is in it from all but the next square.', {
    isOpaque: true,
    burns: true,
  }),
  chasm: kind('_', 'chasm', 'A fall kills the small, and takes two thirds of a guard.', { footing: 'gap' }),
  plank: kind('-', 'plank', 'A stone or a flame drops it, with whoever is on it.', { burns: true }),
  roof: kind("'", 'loose roof', 'Falls when its prop does: a third of the health of all beneath, who are dazed.'),
  prop: kind('/', 'prop', 'Walk into it, or hit it with a stone, to bring down its roof.', {
    footing: 'fixture',
    burns: true,
  }),
  gas: kind('?', 'gas', 'Any flame in it, your lantern too, sets it off: a third of the health of all within.', {
    burns: true,
  }),
  waterfall: kind('}', 'waterfall', 'Drowns any noise made within 3 paces.', { footing: 'solid', hush: 3 }),
  brazier: kind('Y', 'brazier', 'Walk into it, or hit it with a stone, to spill fire on the 3 squares beyond.', {
    footing: 'fixture',
    glow: { source: 'brazier', radius: 3 },
  }),
  gong: kind('Q', 'gong', 'A lookout runs to sound it. Strike it first, and every helper comes to look.', {
    footing: 'fixture',
  }),
  oil: kind('o', 'spilt oil', '-1 attack for whoever stands in it. Any fire spreads through it.', {
    stance: { attack: -1, edge: 'mired' },
    burns: true,
  }),
  fire: kind('w', 'fire', 'Sets alight whoever it touches, and soon dies down.', {
    glow: { source: 'fire', radius: 2 },
    isHazard: true,
  }),
  web: kind('x', 'web', 'Snares whoever comes into it. Monsters keep out, unless rushing.', {
    burns: true,
    isHazard: true,
  }),
  snare: kind('v', 'snare', 'Snares whoever comes into it. Monsters never notice it.'),
  smoke: kind('`', 'smoke', 'Blocks sight, and hides whoever is in it, until it clears.', { isOpaque: true }),
} satisfies Record<string, Ground>;

export type GroundKind = keyof typeof GROUND;
export const GROUND_KINDS = Object.keys(GROUND) as GroundKind[];

/** Those with no rule that needs explaining. */
export const ORDINARY_GROUND: GroundKind[] = ['unknown', 'edge', 'wall', 'floor'];

const BY_CODE = Array.from({ length: 128 }, (): GroundKind => 'unknown');
for (const name of GROUND_KINDS.toReversed()) BY_CODE[GROUND[name].mark.charCodeAt(0)] = name;
const RULES_BY_CODE: Ground[] = BY_CODE.map((name) => GROUND[name]);

export const kindOf = (mark: string): GroundKind => BY_CODE[mark.charCodeAt(0)] ?? 'unknown';
export const kindAt = (grid: Grid, square: Square): GroundKind => BY_CODE[grid.charCodeAt(square)] ?? 'unknown';
export const groundAt = (grid: Grid, square: Square): Ground =>
  RULES_BY_CODE[grid.charCodeAt(square)] ?? GROUND.unknown;

/** Unknown ground is open: nobody knows better yet. */
export const isOpen = (grid: Grid, square: Square): boolean => groundAt(grid, square).footing === 'open';

/** A grid is never changed, only replaced, so whatever was worked out from one holds for ever. */
export function withGround(grid: Grid, squares: readonly Square[], ground: GroundKind): Grid {
  const parts: string[] = [];
  let from = 0;
  for (const square of [...new Set(squares)].sort((a, b) => a - b)) {
    parts.push(grid.slice(from, square));
    from = square + 1;
  }
  return [...parts, grid.slice(from)].join(GROUND[ground].mark);
}
