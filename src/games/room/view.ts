import { type Area, everywhere, holds, knownGround } from '../../engine/area';
import { DIRECTIONS, rowsOf, SIZE, type Square } from '../../engine/grid';
import { GROUND } from '../../engine/ground';
import { percent } from '../../engine/odds';
import type { Offer, Outcome, Stat, View } from '../../engine/view';
import { chartOf } from './chart';
import { oddsAgainst } from './combat';
import { GAITS, type Gait, LONGEST } from './content';
import { figuresOf, fixtures, monsterFigure, watchedOf } from './figures';
import { Item } from './item';
import { locationOf, roomName } from './location';
import { scentedSquares } from './memory';
import { noticesOf } from './notices';
import { Player, type Talents, talentsOf } from './player';
import { riskOf } from './risk';
import { endingOf, hasEscaped, pointsOf, stakeOf } from './score';
import type { LyingItem, Memory, MonsterData, PlayerData, RoomSetup, State } from './state';
import { obstacle } from './walk';

/** What a person would have in mind, for the bots. */
export interface Facts extends Pick<Memory, 'key' | 'exit' | 'chests' | 'traces'> {
  /** Where the nearest chest could be, if one can be smelt. */
  scented: Area;
  chestsLeft: number;
  self: PlayerData;
  talents: Talents;
  moves: number;
  depth: number;
  entrance: Square;
  /** Those that have been seen. */
  items: LyingItem[];
  /** The monsters not yet beaten. */
  abroad: Gait[];
  question: State['question'];
}

export interface RoomView extends View {
  facts: Facts;
}

/** Everyone knows where the room ends, so its outline shows from the first move. */
const edged = (row: string, y: number): string => row.replace(y % (SIZE - 1) === 0 ? / /g : /^ | $/g, GROUND.edge.mark);

const grounds = new WeakMap<Area, string[]>();

function groundOf({ room, memory }: State): string[] {
  const ground = grounds.get(memory.known) ?? knownGround(room.grid, memory.known).map(edged);
  grounds.set(memory.known, ground);
  return ground;
}

function outcomeOf(state: State): Outcome {
  if (hasEscaped(state)) return 'won';
  return state.end ? 'lost' : 'playing';
}

function questionOf(state: State, player: Player): string | null {
  const { question, room } = state;
  if (!question) return null;
  if (question.kind === 'deeper')
    return `You are out! Stake ${stakeOf(state)} points on a harder room that pays x${room.depth + 1}?`;
  return riskOf(state, player, question.way);
}

function offersOf(state: State, player: Player): Offer[] {
  if (state.end) return [];
  if (state.question) return [{ command: 'yes' }, { command: 'no' }];
  const ways = DIRECTIONS.filter((direction) => !obstacle(state, player, direction));
  return [...ways.map((way) => `step ${way}`), ...ways.map((way) => `go ${way}`), 'wait'].map((command) => ({
    command,
  }));
}

const chestsLeft = ({ room }: State): number => room.items.filter((item) => item.kind === 'chest').length;

const statsOf = (state: State, player: Player): Stat[] => [
  { label: 'Skill', value: `${player.data.skill}` },
  { label: 'Noise', value: `${player.noise}` },
  { label: 'Points', value: `${pointsOf(state.tally)}` },
];

/** The odds against each monster heard so far, weakest first, and then the rest in an order that tells nothing. */
function ladderOf({ memory, monsters }: State, player: Player): string[] {
  const rung = (foe: MonsterData, odds: string): string => `${foe.name.padEnd(LONGEST.monster)} ${odds.padStart(4)}`;
  const met = memory.traces.map((trace) => trace.monster).sort((a, b) => a.skill - b.skill);
  const unmet = GAITS.filter((gait) => !met.some((foe) => foe.gait === gait));
  const rungs = [
    ...met.map((foe) => rung(foe, percent(oddsAgainst(player, foe).win))),
    ...unmet.flatMap((gait) => monsters.filter((foe) => foe.gait === gait).map((foe) => rung(foe, '?'))),
  ];
  return rungs.length > 0 ? ['You would beat', ...rungs] : ['All five beaten'];
}

const legendOf = (state: State, player: Player): string[] => [
  `Chests left ${`${chestsLeft(state)}`.padStart(3)}`,
  '',
  ...ladderOf(state, player),
];

function factsOf(state: State, player: Player): Facts {
  const { room, memory, moves, monsters, question } = state;
  return {
    self: { ...player.data },
    talents: player.talents,
    moves,
    depth: room.depth,
    entrance: room.entrance,
    items: room.items.filter((item) => holds(memory.known, item.at)),
    abroad: GAITS.filter((gait) => monsters.some((monster) => monster.gait === gait)),
    question,
    key: memory.key,
    exit: memory.exit,
    chests: memory.chests,
    scented: scentedSquares(state, player),
    chestsLeft: chestsLeft(state),
    traces: memory.traces,
  };
}

export function view(setup: RoomSetup, state: State): RoomView {
  const { room, memory, moves } = state;
  const player = new Player(state.player, talentsOf(setup));
  const { at, health, maxHealth, pack } = player.data;
  const ground = groundOf(state);
  const figures = figuresOf(state, player);
  return {
    outcome: outcomeOf(state),
    ending: endingOf(state),
    place: { name: roomName(room.depth), description: locationOf(room).describe(at) },
    ground,
    sight: memory.sight,
    light: player.talents.difficulty.light,
    lights: [{ source: 'lantern', at, radius: player.talents.difficulty.light }],
    portents: [],
    progress: { turn: moves, prize: 'chest', prizes: state.player.pack.filter(({ kind }) => kind === 'chest').length },
    odds: null,
    watched: watchedOf(state, player),
    player: at,
    figures,
    meters: [
      { label: 'Health', value: health, max: maxHealth, text: `${health}/${maxHealth}` },
      {
        label: 'Par',
        value: Math.max(0, room.par - moves),
        max: room.par,
        text: moves > room.par ? `${moves - room.par} over` : `${room.par - moves} left`,
      },
    ],
    stats: statsOf(state, player),
    pack: {
      entries: pack.map((item) => ({ name: item.name, about: new Item(item).describe(), inUse: false })),
      limit: null,
    },
    chart: chartOf(ground, at, figures, legendOf(state, player), `Your blows deal ${player.damage}`),
    notices: noticesOf(state, player),
    question: questionOf(state, player),
    counter: null,
    offers: offersOf(state, player),
    facts: factsOf(state, player),
  };
}

export function reveal(setup: RoomSetup, state: State): View {
  const seen = view(setup, state);
  const player = new Player(state.player, talentsOf(setup));
  const ground = rowsOf(state.room.grid);
  const figures = [
    ...state.monsters.map((monster) => monsterFigure(monster, player)),
    ...fixtures(state, everywhere()),
  ];
  return {
    ...seen,
    ground,
    sight: everywhere(),
    figures,
    chart: chartOf(ground, seen.player, figures, [], seen.chart.caption),
  };
}
