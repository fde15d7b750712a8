import { areaOf, everywhere, nowhere } from '../../../engine/area';
import type { Square } from '../../../engine/grid';
import type { RoomEvent } from '../events';
import { sceneOf, start } from '../rules/progress';
import { configOf } from '../rules/scene';
import { type Move, WAIT } from '../rules/turn';
import { COMMANDS, commandFor, contextOf } from '../rules/verbs';
import { calmMonster, chestsInReach, type Knowledge } from '../senses/knowledge';
import { chestsIn, copyBoard, type RoomSetup, type State } from '../state';
import { CAREFUL } from './bots';
import { search } from './search';
import { type BotProfile, Strategy } from './strategy';
import { travel } from './tasks';

const LONGEST_LINE = 300;

/** Each is a sound way to play. Those that fight least come first, so that the dice seldom have a say. */
const PROFILES: BotProfile[] = [1, 4, 16].flatMap((effort) => [
  { ...CAREFUL, effort, ladderOdds: 2, greed: 0 },
  { ...CAREFUL, effort },
  { ...CAREFUL, effort, ladderOdds: 2, greed: Number.POSITIVE_INFINITY },
]);

/** The whole room, but not its dice. */
const fullKnowledge = (setup: RoomSetup, state: State): Knowledge => ({
  config: configOf(setup),
  board: copyBoard(state),
  remembered: [],
  roster: state.monsters.map(({ name, at, skill, health }) => calmMonster(name, at, skill, health)),
  ground: everywhere(),
  key: areaOf([state.room.cradle]),
  chests: nowhere(),
  scented: nowhere(),
  chestsLeft: chestsInReach(state),
  blows: [],
  question: null,
});

/** `opening` is a chest to fetch before anything else. */
function lineOf(setup: RoomSetup, profile: BotProfile, opening?: Square): string[] | null {
  const { state } = start(setup);
  const strategy = new Strategy(profile);
  const nextMove = (): Move => {
    const scene = sceneOf(setup, state);
    if (opening === undefined || !scene.location.itemAt(opening))
      return strategy.next(fullKnowledge(setup, state)).move;
    return search(scene, travel(opening, 'Fetch a tool.', profile))?.moves[0] ?? WAIT;
  };
  const line: string[] = [];
  while (!state.end && line.length < LONGEST_LINE) {
    if (state.question?.reason.kind === 'deeper') return [...line, 'no'];
    const command = state.question ? 'yes' : commandFor(nextMove(), state.player.at);
    const events: RoomEvent[] = [];
    if (COMMANDS.run({ ...contextOf(setup, state), events }, command)) return null;
    if (events.some((event) => event.type === 'fight' && event.chance < profile.leastOdds)) return null;
    line.push(command);
  }
  return null;
}

export function solve(setup: RoomSetup): string[] | null {
  const chests = chestsIn(start(setup).state.room);
  for (const profile of PROFILES) {
    for (const opening of [undefined, ...chests.map(({ at }) => at)]) {
      const line = lineOf(setup, profile, opening);
      if (line) return line;
    }
  }
  return null;
}
