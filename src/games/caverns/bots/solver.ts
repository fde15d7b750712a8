import { isRefusal } from '../../../engine/game';
import { play } from '../rules/commands';
import { start } from '../rules/start';
import { TUNING } from '../skills';
import type { CavernsSetup, State } from '../state';
import { Known } from '../state';
import type { Knowledge } from '../view/knowledge';
import { knowledgeOf } from '../view/knowledge';
import { CarefulBot, STYLES } from './careful';

const ATTEMPTS = 40;
const MOST_COMMANDS = 2500;

/** The whole world, as if every cave had been scouted and every potion tasted, but none of its dice. */
function omniscience(setup: CavernsSetup, state: State): Knowledge {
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

/** The commands of one try, if it wins. */
function attempt(setup: CavernsSetup, variation: number): string[] | null {
  const { state } = start({ ...setup, quick: true });
  const least = TUNING[setup.skill].solved;
  const { effort } = STYLES.careful;
  const bot = new CarefulBot({ effort, searches: 6 + variation, content: least, least, tastes: false, variation });
  const commands: string[] = [];
  while (!state.fate && commands.length < MOST_COMMANDS) {
    const { command } = bot.advise(omniscience(setup, state));
    const events = play(setup, state, command);
    if (isRefusal(events) || events.some((event) => event.type === 'fight' && event.chance < least)) return null;
    commands.push(command);
  }
  return state.fate?.kind === 'victory' ? commands : null;
}

/** It chooses by the odds alone. If a sound line loses on the dice, it takes another. */
export function solve(setup: CavernsSetup): string[] | null {
  for (let variation = 0; variation < ATTEMPTS; variation++) {
    const commands = attempt(setup, variation);
    if (commands) return commands;
  }
  return null;
}
