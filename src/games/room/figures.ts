import { type Area, holds } from '../../engine/area';
import type { Square } from '../../engine/grid';
import { isOpen } from '../../engine/ground';
import { percent } from '../../engine/odds';
import type { Figure } from '../../engine/view';
import { areaOf, around, squaresOf } from './areas';
import { oddsAgainst } from './combat';
import { monsterOf } from './gaits';
import { Item } from './item';
import { scentedSquares } from './memory';
import type { Player } from './player';
import type { LyingItem, MonsterData, State } from './state';
import { sensed } from './traces';

/** The squares that the clues leave for the key, the exit or a chest are marked once there are this few. */
const FEW = 4;

const oddsLine = (data: MonsterData, player: Player): string =>
  `You would win ${percent(oddsAgainst(player, data).win)}.`;

export function monsterFigure(data: MonsterData, player: Player): Figure {
  const monster = monsterOf(data);
  const about = `${monster.describe()} Now ${monster.doing}. ${oddsLine(data, player)}`;
  return { at: data.at, kind: 'monster', glyph: monster.glyph, name: data.name, about, mood: monster.mood };
}

function soundFigure(data: MonsterData, player: Player): Figure {
  const monster = monsterOf(data);
  const about = `Somewhere about here, by the sound. ${monster.describe()} ${oddsLine(data, player)}`;
  return { at: data.at, kind: 'clue', glyph: monster.glyph.toLowerCase(), name: `${data.name}, heard`, about };
}

function itemFigure(data: LyingItem): Figure {
  const item = new Item(data);
  return {
    at: data.at,
    kind: data.kind === 'key' ? 'item' : 'treasure',
    glyph: item.glyph,
    name: data.name,
    about: item.describe(),
  };
}

/** The items and the exit, if they lie within an area. */
export function fixtures({ room }: State, known: Area): Figure[] {
  const exit: Figure = {
    at: room.exit,
    kind: 'exit',
    glyph: '>',
    name: 'Exit',
    about: 'The way out. The key opens it.',
  };
  return [
    ...room.items.filter((item) => holds(known, item.at)).map(itemFigure),
    ...(holds(known, exit.at) ? [exit] : []),
  ];
}

function suspects(area: Area, known: Area, thing: string): Figure[] {
  const squares = squaresOf(area);
  if (squares.length > FEW || squares.some((at) => holds(known, at))) return [];
  const about = `By the clues so far, the ${thing} ${squares.length === 1 ? 'must' : 'may'} be here.`;
  const name = `${squares.length === 1 ? 'Surely' : 'Perhaps'} the ${thing}`;
  return squares.map((at) => ({ at, kind: 'clue', glyph: '?', name, about }));
}

/** One figure to a square: what is certain hides what is guessed. */
export function figuresOf(state: State, player: Player): Figure[] {
  const { known, key, exit } = state.memory;
  const traces = sensed(state);
  const figures = [
    ...traces.filter((trace) => trace.placed).map((trace) => monsterFigure(trace.monster, player)),
    ...fixtures(state, known),
    ...suspects(key, known, 'key'),
    ...suspects(exit, known, 'exit'),
    ...suspects(scentedSquares(state, player), known, 'chest'),
    ...traces.filter((trace) => !trace.placed).map((trace) => soundFigure(trace.monster, player)),
  ];
  return figures.filter((figure, index) => figures.findIndex((other) => other.at === figure.at) === index);
}

/** Where a monster that the player has placed might strike during the next move. */
export function watchedOf(state: State, player: Player): Area {
  const tempo = { difficulty: player.talents.difficulty, moves: state.moves + 1 };
  const isClear = (square: Square): boolean => !(holds(state.memory.known, square) && !isOpen(state.room.grid, square));
  return areaOf(
    sensed(state).flatMap(({ monster, placed }) => {
      if (!placed) return [];
      const threat = monsterOf(monster);
      return squaresOf(around(monster.at, 2)).filter((square) => threat.threatens(square, tempo) && isClear(square));
    }),
  );
}
