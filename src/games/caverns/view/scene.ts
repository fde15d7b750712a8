import type { Square } from '../../../engine/grid';
import type { Counter, Figure, Offer, View } from '../../../engine/view';
import { capitalise, listed } from '../../../engine/words';
import { ARTEFACT_COUNT } from '../content';
import { Hunter } from '../creatures/hunter';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { isArtefact } from '../items/loot';
import { turnsLeft } from '../lantern';
import type { CaveId } from '../map/cave-map';
import { SIGNS, tellDoubt } from '../narration';
import { PACK_LIMIT } from '../player';
import { choicesFor, VERB_NAMES } from '../rules/commands';
import { traderOf } from '../rules/talking';
import { everythingOnSale } from '../rules/trading';
import { endingOf } from '../score';
import { Known } from '../state';
import { chartOf } from './chart';
import { type Knowledge, knowledgeOf } from './facts';

type Standing = 'outcome' | 'ending' | 'place' | 'meters' | 'stats' | 'pack' | 'chart' | 'question' | 'counter';

/** The parts of the view that a mere step doesn't change. */
export interface Scene extends Pick<View, Standing> {
  knowledge: Knowledge;
  /** Exits and items. */
  fixtures: Figure[];
  /** Each creature's figure by its id, less its square and mood. */
  portraits: Map<number, Omit<Figure, 'at'>>;
  /** All but the steps. */
  offers: Offer[];
}

function offerOf({ command, label, detail }: Offer): Offer {
  const offer: Offer = { command };
  if (label) offer.label = label;
  if (detail) offer.detail = detail;
  return offer;
}

export const offersFor = (delve: Delve, verb: string): Offer[] => choicesFor(delve, verb).map(offerOf);

function recall(delve: Delve, cave: CaveId): string {
  const location = delve.location(cave);
  return location.data.known === Known.visited ? location.describe() : `${location.cave.name}.`;
}

function exitsOf(delve: Delve, { cues }: Knowledge): Figure[] {
  const { here } = delve;
  return here.sides.map((side) => {
    const to = here.cave.exits[side];
    const signs = cues.filter((cue) => cue.direction === side).map((cue) => SIGNS[cue.sign]);
    const beyond = signs.length > 0 ? `From it: ${listed(signs)}.` : 'It is quiet.';
    return {
      at: here.mouth(side),
      kind: 'exit',
      glyph: side.charAt(0).toUpperCase(),
      name: to ? `${capitalise(side)} tunnel` : 'The way out',
      about: to ? `${beyond} It leads to ${to}, the ${recall(delve, to)}` : 'Daylight. Leaving early ends the run.',
    };
  });
}

function itemsOf(delve: Delve): Figure[] {
  return delve.here.data.items.map(({ item: data, at }) => {
    const item = delve.item(data);
    const kind = isArtefact(data) || item.isLoose ? 'treasure' : 'item';
    return { at: at as Square, kind, glyph: item.glyph, name: item.name, about: item.describe() };
  });
}

function portraitOf(delve: Delve, one: Monster): Omit<Figure, 'at'> {
  const loot = one.data.carries.map((item) => delve.item(item).title);
  const about = `${one.describe(delve.player)}${loot.length > 0 ? ` Carries ${listed(loot)}.` : ''}`;
  return { kind: one instanceof Hunter ? 'hunter' : 'monster', glyph: one.glyph, name: one.name, about };
}

function counterOf(delve: Delve): Counter | null {
  const { counter, player } = delve.state;
  if (!counter) return null;
  const lines = [`You have ${player.gold} gold and ${player.oil} oil.`, delve.player.describe()];
  const wares = everythingOnSale(delve).map(offerOf);
  return { title: counter === 'shop' ? 'The village shop' : `${traderOf(delve)?.name}'s pack`, lines, wares };
}

function statusOf({ player }: Delve): Pick<View, 'meters' | 'stats'> {
  const { health, maxHealth, oil, fullOil, gold, gems } = player.data;
  const { attack, defence, damage } = player.fighter();
  const artefacts = `${player.artefacts}/${ARTEFACT_COUNT}`;
  const stats = {
    Att: attack,
    Def: defence,
    Dmg: damage,
    Luck: player.luck,
    Artefacts: artefacts,
    Gold: gold,
    Gems: gems,
  };
  return {
    meters: [
      { label: 'Health', value: health, max: maxHealth, text: `${health}/${maxHealth}` },
      { label: 'Oil', value: oil, max: fullOil, text: `${oil}, ~${turnsLeft(oil)} turns` },
    ],
    stats: Object.entries(stats).map(([label, value]) => ({ label, value: `${value}` })),
  };
}

function packOf(delve: Delve): View['pack'] {
  const entries = delve.state.player.pack.map((data) => {
    const item = delve.item(data);
    return {
      name: (data.uses ?? 1) > 1 ? `${item.label} x${data.uses}` : item.label,
      about: item.describe(),
      inUse: data.worn,
    };
  });
  return { entries, limit: PACK_LIMIT };
}

export function sceneOf(delve: Delve, isRevealed: boolean): Scene {
  const { state, here } = delve;
  const knowledge = knowledgeOf(delve, isRevealed);
  const { meters, stats } = statusOf(delve);
  return {
    outcome: state.fate ? (state.fate.kind === 'victory' ? 'won' : 'lost') : 'playing',
    ending: endingOf(delve),
    place: { name: here.cave.name, description: here.cave.description },
    meters,
    stats,
    pack: packOf(delve),
    chart: chartOf(delve, knowledge),
    question: state.question && tellDoubt(state.question.doubt),
    counter: counterOf(delve),
    knowledge,
    fixtures: [...exitsOf(delve, knowledge), ...itemsOf(delve)],
    portraits: new Map(delve.company.map((one) => [one.data.id, portraitOf(delve, one)])),
    offers: VERB_NAMES.flatMap((verb) => (verb === 'step' ? [] : offersFor(delve, verb))),
  };
}
