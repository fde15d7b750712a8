import { type Area, holds, squaresOf } from '../../../engine/area';
import { type Square, stepsApart } from '../../../engine/grid';
import { percent } from '../../../engine/odds';
import type { Figure } from '../../../engine/view';
import { capitalise, counted } from '../../../engine/words';
import { Item } from '../model/item';
import { glyphOf, type Monster } from '../model/monster';
import { CLOSE } from '../model/player';
import { oddsAgainst } from '../rules/combat';
import type { Scene } from '../rules/scene';
import { TOOLS } from '../rules/tools';
import { scentedSquares } from '../senses/knowledge';
import type { LyingItem, Memory, Prop, State } from '../state';

/** The squares that the clues leave for the key, the exit or a chest are marked once there are this few. */
const FEW = 4;
const CANDIDATES = { key: '*', exit: ')', chest: '(' };
/** For a reading of two digits, which only a keen hero hears. */
const FAINT = ']';

function conditionsOf({ data: { ailment, recovery, hunt } }: Monster): string[] {
  if (ailment) return [recovery > 1 ? `${ailment} ${recovery}` : ailment];
  return hunt > 0 ? ['hunting'] : [];
}

export function monsterFigure(scene: Scene, monster: Monster): Figure {
  const { name, at, mood } = monster;
  const about = `${monster.describe()} You would win ${percent(oddsAgainst(scene.player, monster).win)}.`;
  const figure: Figure = { at, kind: 'monster', glyph: glyphOf(name), name, about, mood };
  const conditions = conditionsOf(monster);
  if (conditions.length > 0) figure.conditions = conditions;
  return figure;
}

function itemFigure(data: LyingItem): Figure {
  const item = new Item(data);
  const kind = data.kind === 'key' ? 'item' : 'treasure';
  return { at: data.at, kind, glyph: item.glyph, name: data.name, about: item.describe() };
}

function propFigure({ tool, at }: Prop): Figure {
  const { lying, about } = TOOLS[tool];
  return { at, kind: 'clue', glyph: lying?.glyph ?? '', name: capitalise(tool), about };
}

/** The items, the exit and whatever has been thrown or set, if they lie within an area. */
export function stillFigures({ room, props }: State, known: Area): Figure[] {
  const figures = props.map(propFigure);
  if (holds(known, room.exit))
    figures.push({ at: room.exit, kind: 'exit', glyph: '>', name: 'Exit', about: 'The way out. The key opens it.' });
  for (const item of room.items) if (holds(known, item.at)) figures.push(itemFigure(item));
  return figures;
}

function candidates(area: Area, known: Area, thing: keyof typeof CANDIDATES): Figure[] {
  const squares = squaresOf(area);
  if (squares.length > FEW || squares.some((at) => holds(known, at))) return [];
  const about = `By the clues so far, the ${thing} ${squares.length === 1 ? 'must' : 'may'} be here.`;
  const name = `${squares.length === 1 ? 'Surely' : 'Perhaps'} the ${thing}`;
  return squares.map((at) => ({ at, kind: 'clue', glyph: CANDIDATES[thing], name, about }));
}

const readingFigure = ({ at, paces }: Memory['readings'][number]): Figure => ({
  at,
  kind: 'clue',
  glyph: paces > 9 ? FAINT : `${paces}`,
  name: `Hum ${paces}`,
  about: `The hum here was ${counted(paces, 'pace')} off.`,
});

/** Where monsters were last placed, unless the player can tell that they have gone. */
function lastPlaces(scene: Scene, { memory, moves, player }: State): Figure[] {
  return memory.traces
    .filter(
      ({ move, monster: { at } }) => move !== moves && stepsApart(at, player.at) > CLOSE && !holds(memory.sight, at),
    )
    .map(({ monster }) => ({
      at: monster.at,
      kind: 'clue',
      glyph: glyphOf(monster.name).toLowerCase(),
      name: `${monster.name}, last placed`,
      about: `It may have moved since. ${scene.monsterOf(monster).describe()}`,
    }));
}

/** One figure to a square: the later in this list hides the earlier. */
export function topmost(figures: Figure[]): Figure[] {
  const bySquare = new Map<Square, Figure>();
  for (const figure of figures) bySquare.set(figure.at, figure);
  return [...bySquare.values()];
}

export function figuresOf(scene: Scene, state: State, monsters: Monster[], marksCandidates: boolean): Figure[] {
  const { known, key, exit, readings } = state.memory;
  const guesses = marksCandidates
    ? [
        ...candidates(scentedSquares(scene, state), known, 'chest'),
        ...candidates(exit, known, 'exit'),
        ...candidates(key, known, 'key'),
      ]
    : [];
  return topmost([
    ...(holds(known, state.room.cradle) || scene.player.hasKey ? [] : readings.map(readingFigure)),
    ...lastPlaces(scene, state),
    ...guesses,
    ...stillFigures(state, known),
    ...monsters.map((monster) => monsterFigure(scene, monster)),
  ]);
}
