import { isRefusal } from '../../../engine/game';
import { copyOf } from '../../../engine/plain-data';
import { play } from '../rules/commands';
import { start } from '../rules/start';
import { TUNING } from '../skills';
import { type CavernsSetup, Known, type State } from '../state';
import { type Knowledge, knowledgeOf } from '../view/knowledge';
import { CarefulBot, PROFILES } from './careful';

const MOST_FAILURES = 120;
/** Lines differ only at the guards, until this many have failed: then the trouble may lie on the way to them. */
const STRAY_AFTER = 40;
/** For one artefact, at the first try. Each failure allows a turn more. */
const MOST_TURNS = 16;
const MOST_COMMANDS = 400;
const SEARCHES = 4;

/** The whole world, as if every cave had been scouted and every potion tasted, but none of its dice. */
function fullKnowledge(setup: CavernsSetup, state: State): Knowledge {
  const caves = Object.entries(state.caves).map(([id, cave]) => [
    id,
    { ...cave, known: Math.max(cave.known, Known.scouted) },
  ]);
  return knowledgeOf(setup, {
    ...state,
    player: { ...state.player, tasted: Object.keys(state.looks) },
    creatures: state.creatures.map((one) => (one.roams ? { ...one, spotted: true } : one)),
    caves: Object.fromEntries(caves),
  });
}

/** A run as it stood when an artefact had just been lifted. */
interface Checkpoint {
  state: State;
  commands: string[];
}

/** Plays on until another artefact is lifted or the run is won. Null if that fails, or takes a fight below the floor. */
function advance(setup: CavernsSetup, from: Checkpoint, variation: number): Checkpoint | null {
  const [state, commands] = [copyOf(from.state), [...from.commands]];
  const least = TUNING[setup.skill].solved;
  const { effort } = PROFILES.careful;
  const searches = SEARCHES + Math.floor(variation / 2);
  const bot = new CarefulBot({
    effort: { ...effort, enough: least + 0.02 },
    searches,
    lastResorts: 0,
    content: least,
    least,
    isCurious: false,
    variation,
    strays: variation >= STRAY_AFTER && variation % 2 === 0,
  });
  while (!state.fate && state.lifted.length === from.state.lifted.length) {
    if (state.turn > from.state.turn + MOST_TURNS + variation || commands.length > from.commands.length + MOST_COMMANDS)
      return null;
    const { command } = bot.advise(fullKnowledge(setup, state));
    const events = play(setup, state, command);
    if (bot.isBaffled || isRefusal(events) || events.some((event) => event.type === 'fight' && event.chance < least))
      return null;
    commands.push(command);
  }
  return state.fate && state.fate.kind !== 'victory' ? null : { state, commands };
}

/**
 * It chooses by the odds alone. If a sound line loses on the dice, or leads nowhere, it takes another: from the last
 * artefact at first, and from further back each time that it is stopped at the same one.
 */
export function solve(setup: CavernsSetup): string[] | null {
  const checkpoints: Checkpoint[] = [{ state: start({ ...setup, quick: true }).state, commands: [] }];
  const stops: number[] = [];
  for (let failures = 0; failures < MOST_FAILURES; ) {
    const next = advance(setup, checkpoints.at(-1) as Checkpoint, failures);
    if (next?.state.fate) return next.commands;
    if (next) {
      checkpoints.push(next);
      continue;
    }
    failures++;
    const depth = checkpoints.length;
    stops[depth] = (stops[depth] ?? 0) + 1;
    checkpoints.length = Math.max(1, depth - ((stops[depth] - 1) % (depth + 1)));
  }
  return null;
}
