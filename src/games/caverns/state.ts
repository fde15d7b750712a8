import * as v from 'valibot';
import { questionSchema } from '../../engine/commands';
import type { Setup } from '../../engine/game';
import { SQUARES } from '../../engine/grid';
import { GROUND_KINDS } from '../../engine/ground';
import { count, direction, square } from '../../engine/schemas';
import { MOODS } from '../../engine/view';
import type { Content } from './content/content';
import { BOON_NAMES, MOVE_NAMES } from './creatures/traits';
import { fateSchema, OMENS, TRICKS } from './events';
import { reasonSchema } from './questions';

// Lists and records in the state are replaced, never changed in place, so a fork need copy only their owners.

export type CavernsSetup = Setup<Content>;

const amount = v.pipe(v.number(), v.integer());
const list = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, readonly v.InferOutput<Item>[]> =>
  v.array(item);

const item = v.object({
  type: v.string(),
  /** Null for an item that never wears out. */
  uses: v.nullable(count),
  worn: v.boolean(),
});

/** `at` is null until the cave is first entered. `dropped` is for what the player has put down. */
const floorItem = v.object({ item, at: v.nullable(square), dropped: v.optional(v.literal(true)) });

const trick = v.picklist(TRICKS);

const ware = v.object({ item, price: count });

const player = v.object({
  health: count,
  maxHealth: count,
  attack: amount,
  defence: amount,
  luck: count,
  /** A hero's bonus to damage. */
  might: amount,
  gold: count,
  gems: count,
  stones: count,
  /** The uses left of a hero's knack. */
  knacks: count,
  oil: count,
  /** The most oil that the lantern has held, for its gauge. */
  fullOil: count,
  lit: v.boolean(),
  at: square,
  /** The moves for which each lasts. */
  dazed: count,
  snared: count,
  pack: list(item),
  /** The names of the potions whose looks are known. */
  tasted: list(v.string()),
});

/** Where a creature keeps when nothing disturbs it. With a `beat`, it walks to each square of that and back. */
const post = v.object({ at: square, facing: direction, beat: list(square), asleep: v.boolean() });

/** What it will do during the player's next move. It is settled beforehand, so what is marked is what happens. */
const intent = v.object({ move: v.picklist(['walk', 'swipe', ...MOVE_NAMES]), squares: list(square) });

const creature = v.object({
  id: count,
  type: v.string(),
  health: count,
  maxHealth: count,
  attack: count,
  defence: count,
  damage: count,
  fire: count,
  carries: list(item),
  /** What its artefact does for it. */
  boon: v.nullable(v.picklist(BOON_NAMES)),
  /** The id of the guard that it helps. */
  master: v.nullable(count),

  cave: v.string(),
  roams: v.boolean(),
  /** The cave where its post is; null until it has one. */
  home: v.nullable(v.string()),
  post: v.nullable(post),
  /** Whether the map shows it, though it roams. */
  spotted: v.boolean(),
  /** Turns before it moves to another cave. */
  rest: amount,
  /** Where the Dragon has been heard to be going, or where a hunter lies in wait. */
  heading: v.nullable(v.string()),
  /** The Dragon has left its lair, or a hunter has laid his ambush. */
  hunting: v.boolean(),
  /** It has what the player will want: the thief's loot, or a camp's stores. */
  laden: v.boolean(),
  /** Where a helper whose master has fallen is running to; null for anyone but a runner. */
  bolthole: v.nullable(square),

  /** It has been roused before. */
  wary: v.boolean(),
  /** It has gone to look at a noise before. */
  fooled: v.boolean(),
  burnt: v.boolean(),
  /** Its helpers that were killed in its hearing. */
  grudge: count,
  /** What its camp has seen the player do; for a runner, the part of that which it will tell. */
  tricks: list(trick),

  // The rest matter only while the player shares its cave.
  at: square,
  facing: direction,
  mood: v.picklist(MOODS),
  /** Where it last knew the player to be, or what it has gone to look at, and the moves that it will stay there. */
  goal: v.nullable(square),
  linger: count,
  /** How far round its beat it is. */
  leg: count,
  wait: count,
  intent: v.nullable(intent),
  dazed: count,
  dazzled: count,
  snared: count,
  burning: count,
  /** The moves until it can charge, quake or breathe again. */
  recovering: count,
  doused: v.boolean(),
  /** It has used what it can use once in a meeting: its fire, its javelin, its warning or its news. */
  spent: v.boolean(),
});

const layout = v.object({
  grid: v.pipe(v.string(), v.length(SQUARES)),
  mouths: v.partial(v.object({ north: square, south: square, east: square, west: square })),
  /** Fire and smoke: the moves that each has left, and what will be there then. */
  fading: list(v.object({ at: square, left: count, after: v.picklist(GROUND_KINDS) })),
});

/** How much the player knows of a cave. Guards and loose items stay put, so a level of knowledge is all it takes. */
export const Known = { nothing: 0, heard: 1, scouted: 2, visited: 3 } as const;

const cave = v.object({
  piece: v.nullable(
    v.object({
      name: v.string(),
      orientation: count,
      annex: v.nullable(v.object({ name: v.string(), isBelow: v.boolean() })),
    }),
  ),
  /** Null until first entered. */
  layout: v.nullable(layout),
  items: list(floorItem),
  searches: count,
  known: count,
});

/** What ails a cave that is still standing, and the last turn on which it does; null for good. */
const blight = v.object({ cave: v.string(), kind: v.picklist(['flood', 'embers']), until: v.nullable(count) });

export const stateSchema = v.object({
  player,
  creatures: list(creature),
  caves: v.record(v.string(), cave),
  cave: v.string(),
  /** The side that the player came in by. */
  back: direction,
  /** Each potion's look in this run, by its name. */
  looks: v.record(v.string(), v.string()),
  shop: list(ware),
  /** What the trader has for sale. */
  pedlary: list(ware),
  counter: v.nullable(v.picklist(['shop', 'trader'])),
  /** Tunnels taken and searches made. */
  turn: count,
  /** The artefacts that have been picked up, whoever has them now. Their number is the Doom. */
  lifted: list(v.string()),
  /** What each level of Doom adds to a guard's wounds, from none up; empty in a world with no Doom. */
  wrath: list(count),
  /** The tricks that worked on each camp that has fallen, in order. */
  word: list(list(trick)),
  /** Those that runners have got away with, which everyone knows for good. */
  notorious: list(trick),
  /** The pairs of charms, at shrines and on guards, from which none has yet been taken. */
  offerings: list(list(v.string())),
  /** What the lifting of each artefact brings, in order; empty in a world where it brings nothing. */
  omens: list(v.nullable(v.picklist(OMENS))),
  blights: list(blight),
  /** The caves that are to fall, soonest first, each with the last turn on which it can be entered. */
  falls: list(v.object({ cave: v.string(), turn: count })),
  fallen: list(v.string()),
  question: questionSchema(reasonSchema),
  fate: v.nullable(fateSchema),
});

export type ItemData = Readonly<v.InferOutput<typeof item>>;
export type FloorItem = Readonly<v.InferOutput<typeof floorItem>>;
export type Ware = Readonly<v.InferOutput<typeof ware>>;
export type Blight = Readonly<v.InferOutput<typeof blight>>;
export type Post = Readonly<v.InferOutput<typeof post>>;
export type Layout = Readonly<v.InferOutput<typeof layout>>;
export type PlayerData = v.InferOutput<typeof player>;
export type CreatureData = v.InferOutput<typeof creature>;
export type CaveData = v.InferOutput<typeof cave>;
export type State = v.InferOutput<typeof stateSchema>;
