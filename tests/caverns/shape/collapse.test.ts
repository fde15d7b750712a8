import { describe, expect, test } from 'vitest';
import { Dice } from '../../../src/engine/dice';
import { caverns } from '../../../src/games/caverns/game';
import { Tunnels } from '../../../src/games/caverns/map/routes';
import { Known } from '../../../src/games/caverns/state';
import { seeds } from '../support';
import { anyCommand, brokenRules, escaping } from '../wander';

function playOut(run, name = 'careful') {
  const bot = caverns.bot(name);
  const types = [];
  while (!run.state.fate && types.length < 500) {
    types.push(...run.play(bot.advise(caverns.known(run.setup, run.state)).command), 'move');
  }
  return types;
}

test('the last artefact starts it, and the map counts down', () => {
  const run = escaping('falls');
  expect(run.told()).toMatch(/The caverns are falling!.*but the Keeper wakes there/);
  const { cave } = run.state.falls.findLast(
    (fall) => fall.turn === run.state.turn + 2 && !run.state.blights.some(({ cave }) => cave === fall.cave),
  );
  expect(run.note(cave)).toBe('falls in 2');
  expect(run.view().chart.small.join()).toContain(`${cave}2`);
  run.play('examine', 'examine');
  expect(run.note(cave)).toBe('fallen');
});

test.each([2, 3, 4])('from %i tunnels in, the shortest way home is past the Keeper, who bars it', (depth) => {
  for (const seed of seeds(6)) {
    const run = escaping(seed, { depth });
    const home = `travel ${Tunnels.of(run.setup.content.map).cave(run.entrance).name.toLowerCase()}`;
    for (let legs = 0; legs < 9 && !run.event('met'); legs++) run.insist(home);
    expect([run.event('met').foe, run.state.turn], seed).toEqual(['the Keeper', depth - 1]);
    expect(run.insist(home), seed).toContain('barred');
  }
});

test('with little oil, the careful bot takes the short way', () => {
  for (const seed of seeds(6)) {
    const run = escaping(seed, { oil: 16 });
    playOut(run);
    expect([run.state.fate.kind, run.state.turn], seed).toEqual(['victory', 3]);
  }
});

describe('the back way', () => {
  const withBackWay = seeds(12)
    .map((seed) => escaping(seed))
    .filter((run) => run.event('omen').caves.length > 1);
  const lastOf = ({ state }) => state.blights.at(-1).cave;

  test('is flooded, is told of, and leads home past a second Keeper', () => {
    expect(withBackWay.length).toBeGreaterThan(6);
    for (const run of withBackWay.map((each) => Object.assign(each.copy(), { told: each.told() }))) {
      expect(run.told).toMatch(/is flooded, takes about \d+ oil, and won't wait/);
      expect(run.state.creatures.map(({ type, mood }) => `${type} ${mood}`)).toEqual([
        'Keeper watching',
        'Keeper watching',
      ]);
      const types = playOut(run);
      expect([run.state.fate.kind, types.includes('waded'), types.includes('met')]).toEqual(['victory', true, true]);
    }
  });

  test('takes the oil that was said, and that the map goes on saying, floods included', () => {
    for (const each of withBackWay) {
      const [run, bot] = [each.copy(), caverns.bot('careful')];
      const [said, { oil }] = [each.event('omen').oil, run.player];
      run.state.creatures = run.state.creatures.slice(0, 1);
      let last = null;
      while (!run.state.fate) {
        last = { oil: run.player.oil, said: Number(/~(\d+) oil/.exec(run.view().chart.caption)[1]) };
        run.play(bot.advise(caverns.known(run.setup, run.state)).command);
      }
      // A tunnel burns 2 to 5.
      expect(Math.abs(oil - run.player.oil - said)).toBeLessThanOrEqual(2 * run.state.turn);
      expect(Math.abs(last.oil - run.player.oil - last.said)).toBeLessThanOrEqual(2);
    }
  });

  test('falls before whoever spends one turn on anything else', () => {
    for (const run of withBackWay) {
      const { turn } = run.state.falls.find(({ cave }) => cave === lastOf(run));
      const { tunnels } = run.delve();
      const gate = run.state.creatures[0].cave;
      expect(turn - run.state.turn).toBe(tunnels.without([run.entrance, gate]).distance(run.start, lastOf(run)));
    }
  });
});

describe('the Keeper', () => {
  test('is got past by the careful bot, with no fight', () => {
    for (const seed of seeds(4)) {
      const run = escaping(seed, { depth: 1, oil: 24 });
      expect([playOut(run).includes('fight'), run.state.fate.kind], seed).toEqual([false, 'victory']);
    }
  });

  test('has heard only what runners got away with', () => {
    const run = escaping('falls', {
      depth: 1,
      prepare: ({ state }) => Object.assign(state, { word: [['bait'], [], ['stones'], ['mud']], notorious: ['bait'] }),
    });
    expect(run.notices()).toContain('Wise to bait.');
  });

  test('is only a minion on Rookie', () => {
    expect(escaping('falls', { skill: 'rookie' }).event('omen').who).toMatch(/goblin/i);
  });
});

test('a cave that holds an artefact stands, with a way to it', () => {
  const run = escaping('held', {
    prepare({ state, player, item }) {
      const far = Object.keys(state.caves).findLast((id) => state.caves[id].known === Known.nothing);
      player.pack = player.pack.slice(0, -1);
      state.caves[far].items = [{ item: item('Elixir'), at: null }];
    },
  });
  run.state.turn += 30;
  run.play('examine');
  const far = Object.keys(run.state.caves).find((id) =>
    run.state.caves[id].items.some(({ item }) => /Elixir/.test(item.type)),
  );
  expect(run.state.fallen.length).toBeGreaterThan(5);
  expect(run.delve().tunnels.distance(run.state.cave, far)).toBeLessThan(20);
});

test('however the player wanders, the way home is open, no tunnel leads into a fall, and nobody walks out by mistake', () => {
  for (const seed of seeds(10)) {
    const run = escaping(seed);
    const dice = new Dice(seed, 'lost');
    for (let moves = 0; moves < 60 && !run.state.fate; moves++) {
      run.play(anyCommand(run, dice, { go: 6, no: 0, attack: 0, drink: 0 }));
      expect(brokenRules(run), seed).toEqual([]);
      expect(run.state.fallen).not.toContain(run.state.cave);
      expect(run.delve().tunnels.distance(run.state.cave, run.entrance)).toBeLessThan(20);
      if (run.state.cave !== run.entrance) expect(run.state.question?.reason.about).not.toBe('retreat');
      run.view();
    }
  }
});
