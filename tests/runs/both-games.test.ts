import RNG from 'rot-js/lib/rng.js';
import { describe, expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice';
import { GAME_IDS, isRefusal, SKILLS } from '../../src/engine/game';
import { copyOf } from '../../src/engine/run/changes';
import { firstDifference, revealer, takeOver } from '../../src/engine/run/rerun';
import { gameOf } from '../../src/games/catalogue';
import { KeptRun } from '../../src/storage/runs/kept-run';
import { loadTape, readRunFile } from '../../src/storage/runs/run-file';
import { hero } from '../heroes/support';
import { newRun, recorded, useFreshHome, wander, winningCommands } from './support';

useFreshHome();

const JUNK = ['', 'xyzzy', 'go up', 'step up', 'take __proto__', 'constructor', 'travel moon', 'yes', 'wait 2'];

describe.each(GAME_IDS)('%s', (id) => {
  const game = gameOf(id);

  test('a twin that is saved and resumed after every move plays as one that never is', () => {
    const straight = newRun(id);
    let path = recorded(newRun(id), []);
    for (const command of winningCommands(straight)) {
      const twin = KeptRun.resume(path);
      expect(twin.play(command)).toEqual(straight.play(command));
      expect(twin.run.view).toEqual(straight.view);
      twin.close();
      path = twin.path;
    }
    const tape = loadTape(path);
    expect(tape.viewAt(tape.length).outcome).toBe('won');
    expect(firstDifference(game, tape, readRunFile(path).state)).toBeNull();
  });

  test.each(SKILLS)(
    'random commands on %s: offers are accepted, refusals change nothing, and the file verifies',
    (skill) => {
      for (let seed = 0; seed < 8; seed++) {
        const dice = new Dice(seed, 'commands');
        const kept = KeptRun.start(newRun(id, { seed: `${seed}`, skill, quick: seed % 2 === 0 }));
        const { run } = kept;
        while (!run.isOver && run.moves < 150) {
          const junk = dice.pick(JUNK);
          if (!run.view.offers.some(({ command }) => command === junk)) {
            expect(kept.play(junk), `"${junk}" is not on offer`).toHaveProperty('refused');
          }
          const { command } = dice.pick(run.view.offers);
          expect(kept.play(command), `"${command}" is on offer`).not.toHaveProperty('refused');
          if (dice.chance(10)) kept.save();
        }
        kept.close();
        // The refusals are not in the file, so it verifies only if they changed nothing.
        const tape = loadTape(kept.path);
        expect(tape.length).toBe(run.moves);
        expect(firstDifference(game, tape, readRunFile(kept.path).state)).toBeNull();
      }
    },
  );

  test('seeking, stepping and rewinding all show what the player saw', () => {
    const kept = KeptRun.start(newRun(id));
    const moment = () => copyOf({ view: kept.run.view, log: kept.run.log.slice(-8) });
    const seen = [moment()];
    for (const command of winningCommands(kept.run)) {
      kept.play(command);
      seen.push(moment());
    }
    const tape = kept.tape();
    expect([...tape.views()].map(([, view]) => view)).toEqual(seen.map(({ view }) => view));
    for (const [move, expected] of [...seen.entries()].reverse()) {
      expect({ view: tape.viewAt(move), log: tape.logAt(move, 8) }).toEqual(expected);
    }
  });

  test('two games interleaved, with the global generator disturbed, each play as they do alone', () => {
    const alone = ['a', 'b'].map((seed) => newRun(id, { seed }));
    const commands = alone.map((run) => wander(run, 60));
    const together = ['a', 'b'].map((seed) => newRun(id, { seed }));
    for (let move = 0; move < 60; move++) {
      for (const [index, run] of together.entries()) {
        RNG.setSeed(move + 1).getUniform();
        run.play(commands[index]?.[move] ?? '');
      }
    }
    expect(together.map((run) => run.record())).toEqual(alone.map((run) => run.record()));
  });

  test('long and odd seeds survive a save, and each has a world of its own', () => {
    const seeds = [
      '0',
      '1',
      '7',
      '007',
      '4294967297',
      '18446744073709551615',
      '18446744073709551614',
      'Ember',
      'ember',
      '__proto__',
      'a "b" \\n 🐉',
    ];
    const worlds = seeds.map((seed) => {
      const { setup } = loadTape(recorded(newRun(id, { seed }), []));
      expect(setup.seed).toBe(seed);
      return JSON.stringify({ ...game.survey(setup).fields, seed: null });
    });
    expect(new Set(worlds).size).toBe(seeds.length);
  });

  test('a seed has one world for every name, hero and basket', () => {
    const worldOf = (choices: object) => ({ ...game.survey(newRun(id, choices).setup).fields, player: null });
    for (const choices of [{ name: 'Mira' }, { hero: hero({ level: 10 }) }, { quick: false }])
      expect(worldOf(choices)).toEqual(worldOf({}));
  });

  test('taking over stands where the tape stood, and revealing works in any order', () => {
    const tape = loadTape(recorded(newRun(id), winningCommands(newRun(id))));
    const reveal = revealer(game, tape);
    for (const move of [tape.length - 1, 0, 5]) {
      const run = takeOver(game, tape, move);
      expect(run.view).toEqual(tape.viewAt(move));
      expect([...run.marks]).toEqual(['taken over']);
      expect(reveal(move)).toEqual(run.reveal());
    }
  });

  test('a step that crashes halfway loses no move and spoils no save', () => {
    const step: typeof game.step = (setup, state, command) => {
      if (command !== 'crash') return game.step(setup, state, command);
      for (const key of Object.keys(state as object)) Reflect.deleteProperty(state as object, key);
      throw new Error('crash');
    };
    const kept = KeptRun.start(newRun(id, {}, { ...game, step }));
    const commands = winningCommands(kept.run).slice(0, 6);
    for (const [move, command] of commands.entries()) {
      expect(isRefusal(kept.play(command))).toBe(false);
      if (move === 2) kept.save();
    }
    expect(() => kept.play('crash')).toThrow('crash');
    kept.close();
    const tape = loadTape(kept.path);
    expect(tape.length).toBe(6);
    expect(firstDifference(game, tape, readRunFile(kept.path).state)).toBeNull();
  });
});

test('a tape finds fights and places either way, and gives the meters over the run', () => {
  const tape = loadTape(recorded(newRun('caverns'), winningCommands(newRun('caverns'))));
  for (const type of ['fight', 'place'] as const) {
    const moves = [...tape.views()]
      .map(([move]) => move)
      .filter((move) => tape.eventsAt(move).some((event) => event.type === type));
    const [first, second] = moves as [number, number];
    expect([tape.find(type, first, 1), tape.find(type, second, -1), tape.find(type, first, -1)]).toEqual([
      second,
      first,
      null,
    ]);
  }
  const [health] = tape.meterHistory(10);
  expect(health?.values).toHaveLength(10);
  expect([health?.values[0], health?.values[9]]).toEqual(
    [0, tape.length].map((move) => tape.viewAt(move).meters[0]?.value),
  );
});
