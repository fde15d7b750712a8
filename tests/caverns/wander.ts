import { Dice } from '../../src/engine/dice';
import { caverns } from '../../src/games/caverns/game';
import type { CavernsSetup } from '../../src/games/caverns/state';
import { begun } from './support';

/** Plays offered commands at random, with enough of the careful bot's to get deep. Yields after each. */
export function* wander(setup: CavernsSetup, moves: number) {
  const run = begun({ ...setup, quick: false });
  const dice = new Dice(setup.seed, 'wander');
  const whim = dice.pick([5, 20, 60]);
  for (let left = moves; left > 0 && !run.state.fate; left--) {
    const view = caverns.view(run.setup, run.state);
    const verb = dice.pick([...new Set(view.offers.map(({ command }) => command.split(' ')[0]))]);
    const { command } =
      dice.chance(whim) && verb !== 'yes'
        ? dice.pick(view.offers.filter((offer) => offer.command.split(' ')[0] === verb))
        : caverns.bot('careful').advise(view);
    run.play(command);
    run.told();
    yield { run, command };
  }
}

/** The rules that hold after every command, by name, less those that do hold. */
export function brokenRules({ state, setup, player }): string[] {
  const lying = Object.values(state.caves).flatMap(({ items }) => items.map(({ item }) => item));
  const items = [...player.pack, ...lying, ...state.creatures.flatMap(({ carries }) => carries)];
  const company = state.creatures.filter(({ cave }) => cave === state.cave);
  const squares = [player, ...company].map(({ at }) => at);
  const slots = player.pack.filter(({ worn }) => worn).map(({ type }) => type.slot);
  const isDistinct = (values) => new Set(values).size === values.length;
  const rules = {
    'five artefacts exist': items.filter(({ type }) => type.kind === 'artefact').length === 5,
    'the pack holds 12': player.pack.length <= 12,
    'the map and lantern are kept': player.pack.filter(({ type }) => /^(Map|Lantern)$/.test(type.name)).length === 2,
    'one piece to a slot': isDistinct(slots) && !lying.some(({ worn }) => worn),
    'health is within bounds': player.health >= 0 && player.health <= player.maxHealth,
    'the living have health and oil': state.fate || (player.health > 0 && player.oil > 0),
    'nothing is owed': Math.min(player.gold, player.gems, player.oil) >= 0,
    'one to a square': isDistinct(squares),
    'nobody is in rock': squares.every((at) => /[.,~"]/.test(state.caves[state.cave].layout.grid[at])),
    'the entrance is empty': state.creatures.every(({ cave }) => cave !== setup.content.map.entrance),
    'a challenger is present': state.challenger === null || company.some(({ id }) => id === state.challenger),
  };
  return Object.keys(rules).filter((name) => !rules[name]);
}
