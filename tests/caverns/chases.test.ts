import { expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice';
import { creatureOf } from '../../src/games/caverns/creatures/creature-of';
import { caverns } from '../../src/games/caverns/game';
import { newSetup } from '../../src/storage/new-setup';

test('walking up to one of several who are giving chase always ends in a meeting', () => {
  for (let seed = 0; seed < 300; seed++) {
    const setup = newSetup({ game: 'caverns', seed: `${seed}`, skill: 'master', quick: true });
    const { state } = caverns.start(setup);
    const squares = new Dice(seed).shuffle(state.caves[state.cave].layout.nooks);
    const chasers = state.creatures.filter(({ type }) => type.role === 'minion' || type.role === 'fighter').slice(-2);
    for (const one of chasers) Object.assign(one, { cave: state.cave, at: squares.pop(), mood: 'alert' });
    Object.assign(state.player, { attack: 99, at: squares.pop() });
    const events = caverns.step(setup, state, `attack ${creatureOf(chasers[1]).name.toLowerCase()}`);
    expect(events.map(({ type }) => type).join(), `seed ${seed}`).toMatch(/fight|challenged/);
  }
});
