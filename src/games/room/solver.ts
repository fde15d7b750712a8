import { beside, DIRECTIONS, type Square } from '../../engine/grid';
import { GROUND } from '../../engine/ground';
import { locationOf } from './location';
import { move } from './move';
import { Player, talentsOf } from './player';
import { start, step } from './rules';
import { copyMonster, copyPlayer, type MonsterData, type RoomSetup, type State } from './state';
import { walksTo } from './world';

/** Lines of play kept from one move to the next. The narrow search is quick and nearly always enough. */
const WIDTHS = [3, 10, 40, 300];
const LONGEST_RUN = 300;
/** What a rung still to climb counts as, in steps: more than any walk to it. */
const RUNG = 100;

interface Line {
  state: State;
  commands: string[];
  /** How much is left to do, in steps. */
  left: number;
}

/** Copies all that a move changes in place. */
const fork = ({ player, room, monsters, memory, moves, caught, tally, question, end }: State): State => ({
  player: copyPlayer(player),
  room,
  monsters: monsters.map(copyMonster),
  memory,
  moves,
  caught,
  tally: { ...tally },
  question,
  end,
});

/** The way to the weakest monster, and the rungs up to the sleeper; 0 once the sleeper is beaten. */
function climbLeft({ room, monsters, player }: State): number {
  const rungs = monsters.findIndex((monster) => monster.gait === 'sleeps') + 1;
  if (rungs === 0) return 0;
  const trail = locationOf(room).trailTo((monsters[0] as MonsterData).at);
  return RUNG * rungs + Math.min(RUNG, trail.from(player.at));
}

/** A beam search with the true monsters and the true dice. It climbs the ladder, as a player should. */
function search(setup: RoomSetup, first: State, width: number): string[] | null {
  const talents = talentsOf(setup);
  const { grid, exit, items } = first.room;
  const key = items.find((item) => item.kind === 'key')?.at as Square;
  const [toKey, toExit] = [walksTo(grid, key), walksTo(grid, exit)];

  let lines: Line[] = [{ state: first, commands: [], left: 0 }];
  for (let moves = 0; moves < LONGEST_RUN && lines.length > 0; moves++) {
    const next = new Map<string, Line>();
    for (const line of lines) {
      for (const way of [...DIRECTIONS, null]) {
        const state = fork(line.state);
        const player = new Player(state.player, talents);
        const to = way && beside(state.player.at, way);
        if (to !== null && grid[to] !== GROUND.floor.mark && !(to === exit && player.hasKey)) continue;
        move(setup, state, player, to);
        if (state.end) continue;
        const commands = [...line.commands, way ? `step ${way}` : 'wait'];
        if (to === exit) return commands;
        const { at, health, stride } = state.player;
        const left = climbLeft(state) || (player.hasKey ? toExit.from(at) : toKey.from(at) + toExit.from(key));
        const sort = `${at} ${left} ${health} ${stride}`;
        if (!next.has(sort)) next.set(sort, { state, commands, left });
      }
    }
    const promise = ({ left, state }: Line): number => left - state.player.health / 2;
    lines = [...next.values()].sort((a, b) => promise(a) - promise(b)).slice(0, width);
  }
  return null;
}

/** Plays the moves through the rules, answering the questions that they raise on the way. */
function withAnswers(setup: RoomSetup, moves: string[]): string[] {
  const { state } = start(setup);
  return moves.flatMap((command) => {
    step(setup, state, command);
    if (!state.question) return [command];
    const reply = state.question.kind === 'risk' ? 'yes' : 'no';
    step(setup, state, reply);
    return [command, reply];
  });
}

export function solve(setup: RoomSetup): string[] | null {
  const { state } = start(setup);
  for (const width of WIDTHS) {
    const moves = search(setup, state, width);
    if (moves) return withAnswers(setup, moves);
  }
  return null;
}
