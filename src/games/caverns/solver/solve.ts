import { Dice } from '../../../engine/dice';
import { isRefusal } from '../../../engine/game';
import { Delve } from '../delve';
import { obey } from '../rules/commands';
import { dowse } from '../rules/consuming';
import { start } from '../rules/start';
import type { CavernsSetup } from '../state';
import { view } from '../view/view';
import { Seer } from './seer';

const ATTEMPTS = 1000;
const MOST_COMMANDS = 1500;
const MOST_WHIMSY = 12;

/** The commands of one try, if it wins. */
function attempt(setup: CavernsSetup, number: number): string[] | null {
  const { state } = start({ ...setup, quick: true });
  // Knowing the map and the potions changes no rule, so the commands hold without it.
  dowse(new Delve(setup, state));
  state.player.tasted = Object.keys(state.looks);

  const seer = new Seer(new Dice(setup.seed, 'solver', number), number % MOST_WHIMSY, state.creatures.length);
  const commands: string[] = [];
  while (!state.fate && commands.length < MOST_COMMANDS) {
    const command = seer.choose(new Delve(setup, state), view(setup, state));
    if (isRefusal(obey(setup, state, command))) return null;
    commands.push(command);
  }
  return state.fate?.kind === 'victory' ? commands : null;
}

export function solve(setup: CavernsSetup): string[] | null {
  for (let number = 0; number < ATTEMPTS; number++) {
    const commands = attempt(setup, number);
    if (commands) return commands;
  }
  return null;
}
