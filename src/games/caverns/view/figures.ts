import type { Square } from '../../../engine/grid';
import { type Figure, FLEEING, LADEN } from '../../../engine/view';
import { capitalise, listed } from '../../../engine/words';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { CaveId } from '../map/cave-map';
import { SIGNS } from '../narration/narration';
import { cuesOf } from '../rules/cues';
import { type FloorItem, Known } from '../state';

function recall(delve: Delve, cave: CaveId): string {
  const location = delve.location(cave);
  return location.data.known === Known.visited ? location.describe() : `${location.cave.name}.`;
}

function exitsOf(delve: Delve): Figure[] {
  const { here } = delve;
  const cues = delve.state.counter === 'shop' ? [] : cuesOf(delve);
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
      ...(to && { brief: beyond }),
    };
  });
}

function itemFigure(delve: Delve, { item: data, at }: FloorItem): Figure {
  const item = delve.item(data);
  const kind = item.isArtefact || item.isLoose ? 'treasure' : 'item';
  return { at: at as Square, kind, glyph: item.glyph, name: item.name, about: item.describe(), brief: item.effects() };
}

/** What is said of a creature, which is the same wherever it stands. */
export type Portrait = Pick<Figure, 'kind' | 'glyph' | 'name' | 'about' | 'brief'>;

export function portraitOf(delve: Delve, one: Monster): Portrait {
  const loot = one.data.carries.map((item) => delve.item(item).title);
  const news = one.isRunner && one.data.tricks.length > 0 ? `Running with word of ${listed(one.data.tricks)}. ` : '';
  const about = `${news}${one.describe()}${loot.length > 0 ? ` Carries ${listed(loot)}.` : ''}`;
  return { kind: one.kind, glyph: one.glyph, name: one.name, about, brief: one.summarise() };
}

export function creatureFigure(one: Monster, { kind, glyph, name, about, brief }: Portrait): Figure {
  const { at, mood, facing } = one.data;
  const conditions: string[] = one.conditions;
  if (one.isRunner) conditions.push(FLEEING);
  if (one.hasStores) conditions.push(LADEN);
  const figure: Figure = { at, kind, glyph, name, about, brief };
  if (one.isHostile) figure.mood = mood;
  if (one.isHostile && mood !== 'asleep') figure.facing = facing;
  if (conditions.length > 0) figure.conditions = conditions;
  return figure;
}

export const stillFiguresIn = (delve: Delve): Figure[] => [
  ...exitsOf(delve),
  ...delve.here.data.items.map((lying) => itemFigure(delve, lying)),
];
