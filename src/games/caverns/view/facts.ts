import type { Range } from '../../../engine/dice';
import type { Direction, Square } from '../../../engine/grid';
import { type Odds, oddsOf } from '../../../engine/odds';
import type { Mood } from '../../../engine/view';
import { creatureOf } from '../creatures/creature-of';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { Cue } from '../events';
import { Potion } from '../items/kinds';
import { isArtefact } from '../items/loot';
import type { Power } from '../items/powers';
import type { CaveId } from '../map/cave-map';
import { cuesOf, dragonOf } from '../rules/cues';
import { attackCommand } from '../rules/fighting';
import { type CreatureData, type ItemData, Known, type State } from '../state';
import type { Exits } from '../tunnels';

export interface ItemFact {
  handle: string;
  label: string;
  isArtefact: boolean;
  /** Takes no room in the pack. */
  isLoose: boolean;
  /** Gear that would be stronger than what is in use. */
  isBetter: boolean;
  /** Gear that is neither in use nor better. */
  isSpare: boolean;
  uses: number | null;
  /** Null for a potion not yet tasted. */
  powers: Power[] | null;
}

/** A creature whose whereabouts the player knows. */
export interface FoeFact {
  id: number;
  title: string;
  role: CreatureData['type']['role'];
  cave: CaveId;
  /** The trader, until he has been talked to. */
  hasNews: boolean;
  /** The thief, once she has stolen. */
  isLaden: boolean;
  carries: ItemFact[];
  /** Null for one that can't be fought yet. */
  odds: { ambush: Odds; headOn: Odds } | null;
  fleeCost: number;
}

/** One that shares the cave, as it stands after the latest step. */
export interface Presence {
  id: number;
  attack: string;
  at: Square;
  mood: Mood;
  facing: Direction;
  suspicion: number;
}

/** What the player knows that changes only with a deed. */
export interface Knowledge {
  exits: Exits;
  cave: CaveId;
  entrance: CaveId;
  mouths: Partial<Record<Direction, Square>>;
  /** By `Known`. */
  known: Record<CaveId, number>;
  /** Guards heard from the next cave, but not yet seen. */
  heard: { cave: CaveId; isBig: boolean }[];
  cues: Cue[];
  foes: FoeFact[];
  dragonHeading: CaveId | null;
  loose: { cave: CaveId; item: ItemFact }[];
  pack: ItemFact[];
  canSearch: boolean;
  health: number;
  maxHealth: number;
  oil: number;
  isLit: boolean;
  relightCost: number;
  footfall: number;
  /** The suspicion that may rouse a monster. */
  nerve: Range;
  counter: State['counter'];
  challenger: number | null;
  /** The command that a question is about. */
  pending: string | null;
}

function itemFact(delve: Delve, data: ItemData): ItemFact {
  const item = delve.item(data);
  const isBetter = delve.player.wouldGainBy(data);
  return {
    handle: item.handle,
    label: item.label,
    isArtefact: isArtefact(data),
    isLoose: item.isLoose,
    isBetter,
    isSpare: data.type.slot !== null && !data.worn && !isBetter,
    uses: data.uses,
    powers: item instanceof Potion && !item.isKnown ? null : data.type.powers,
  };
}

function foeFact(delve: Delve, foe: Monster): FoeFact {
  const { player } = delve;
  const { id, type, cave, gossiped, carries } = foe.data;
  const odds = (fromAmbush: boolean): Odds => oddsOf(foe.duel(player, fromAmbush));
  return {
    id,
    title: foe.title,
    role: type.role,
    cave,
    isLaden: foe.data.laden,
    hasNews: !foe.isHostile && !gossiped,
    carries: carries.map((item) => itemFact(delve, item)),
    odds: foe.canBeFoughtBy(player) ? { ambush: odds(true), headOn: odds(false) } : null,
    fleeCost: foe.fleeCost(player),
  };
}

export const presenceOf = (delve: Delve, foe: Monster): Presence => {
  const { id, at, mood, facing, suspicion } = foe.data;
  return { id, attack: attackCommand(delve, foe), at, mood, facing, suspicion };
};

export function knowledgeOf(delve: Delve, isRevealed: boolean): Knowledge {
  const { state, player, here } = delve;
  const ids = Object.keys(state.caves);
  const levelOf = (cave: CaveId): number =>
    Math.max(delve.cave(cave).known, isRevealed ? Known.scouted : Known.nothing);
  const seesRoamers = isRevealed || player.has('scrying');
  const isPlaced = (one: CreatureData): boolean =>
    one.roams ? seesRoamers || one.spotted || one.cave === state.cave : levelOf(one.cave) >= Known.scouted;
  const [least, most] = delve.tuning.nerve;
  const { stealth } = delve.gifts;

  return {
    exits: delve.tunnels.exits,
    cave: state.cave,
    entrance: delve.entrance,
    mouths: here.layout.mouths,
    known: Object.fromEntries(ids.map((cave) => [cave, levelOf(cave)])),
    heard: state.creatures
      .filter((one) => !one.roams && levelOf(one.cave) === Known.heard)
      .map(({ cave, type }) => ({ cave, isBig: type.role === 'brute' })),
    cues: state.counter === 'shop' ? [] : cuesOf(delve),
    foes: state.creatures.filter(isPlaced).map((one) => foeFact(delve, creatureOf(one))),
    dragonHeading: dragonOf(delve)?.heading ?? null,
    loose: ids
      .filter((cave) => levelOf(cave) >= Known.scouted)
      .flatMap((cave) => delve.cave(cave).items.map(({ item }) => ({ cave, item: itemFact(delve, item) }))),
    pack: state.player.pack.map((item) => itemFact(delve, item)),
    canSearch: here.canBeSearched,
    health: player.data.health,
    maxHealth: player.data.maxHealth,
    oil: player.data.oil,
    isLit: player.data.lit,
    relightCost: player.relightCost,
    footfall: player.footfall,
    nerve: [Math.max(1, least + stealth), Math.max(1, most + stealth)],
    counter: state.counter,
    challenger: state.challenger,
    pending: state.question?.command ?? null,
  };
}

export const isFriend = ({ foes }: Knowledge, id: number): boolean =>
  foes.some((foe) => foe.id === id && foe.role === 'trader');
