import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { FightBegun } from '../../src/engine/fight-story';
import { GAME_IDS, type GameId } from '../../src/engine/game';
import { copyOf } from '../../src/engine/plain-data';
import { botMoves } from '../../src/engine/run/bots';
import { Review } from '../../src/engine/run/review';
import { vowsFor } from '../../src/engine/vows';
import { gameOf } from '../../src/games/catalogue';
import { loadRecording } from '../../src/storage/runs/run-file';
import { verdictLines } from '../../src/ui/review-words';
import { rashLoss, searched } from '../support/review';
import { caverns, forge, jsonLines, newRun, recorded, useFreshHome } from './support';

useFreshHome();

function stored(game: GameId) {
  const { seed, commands } = rashLoss(game);
  return recorded(newRun(game, { seed, skill: 'rookie' }), commands);
}

describe.each(GAME_IDS)('%s', (id) => {
  const game = gameOf(id);

  test('a better line is played by the real rules, and comes to the very odds that it claims', () => {
    const { review } = rashLoss(id);
    const fight = review.fights.at(-1);
    const { line } = fight;
    const played = review.recordingOf(line);
    expect(played.length).toBe(line.from + line.commands.length);
    expect(played.marks).toEqual(['taken over']);
    expect(played.find('place', fight.entry, 1)).toBeNull();
    expect(line.from).toBeGreaterThanOrEqual(fight.entry);
    const begun = played.eventsAt(played.length).find(({ type }) => type === 'fight');
    expect(begun ?? { foe: fight.foe, chance: 1 }).toMatchObject({ foe: fight.foe, chance: fight.best });
    expect(begun !== undefined).toBe(line.isFought);
  });

  test('a run with every vow is reviewed under them, and its better line keeps them', () => {
    const vows = vowsFor(id);
    const { seed, commands, review } = rashLoss(id, vows);
    const { line, best } = review.fights.at(-1);
    const played = review.recordingOf(line);
    expect([played.setup.vows, played.length]).toEqual([vows, line.from + line.commands.length]);
    expect(line.edges.map(({ name }) => name)).not.toContain('ambush');
    expect(line.commands.filter((command) => /^(eat|clap|throw (stone|pebble))/.test(command))).toEqual([]);
    recorded(newRun(id, { seed, skill: 'rookie', vows }), commands);
    expect(caverns(['review']).stdout).toContain(`vows: ${vows.join(' ')}`);
    expect(jsonLines(caverns(['review', '--json']).stdout).at(-1)).toMatchObject({ best });
  });

  test('the best line changes nothing, and is the same whatever the dice would have been', () => {
    const { recording, fights } = rashLoss(id).review;
    const { setup } = recording;
    const { foe, line } = fights.at(-1);
    const { state } = game.start(setup);
    for (let move = 1; move <= line.from; move++) game.step(setup, state, recording.commandAt(move));
    const before = copyOf(state);
    const lineWith = (seed: string) => {
      const search = game.bestLine({ ...setup, seed }, state, foe);
      for (;;) {
        const { done, value } = search.next();
        if (done) return value;
      }
    };
    expect(lineWith('other dice')).toEqual(lineWith(setup.seed));
    expect(lineWith(setup.seed)).toMatchObject({ chance: line.chance });
    expect(state).toEqual(before);
  });

  test('JSON and prose give a line a fight, and the best is never less than what was taken', () => {
    const path = stored(id);
    const recording = loadRecording(path);
    const lines = jsonLines(caverns(['review', '--json']).stdout);
    const fights = Array.from({ length: recording.length + 1 }, (_, move) => move).flatMap((move) =>
      recording
        .eventsAt(move)
        .flatMap((event) => (event.type === 'fight' ? { move, ...(event as unknown as FightBegun) } : [])),
    );
    expect(lines).toMatchObject(fights.map(({ move, foe, chance, left }) => ({ move, foe, chance, won: left > 0 })));
    for (const { best, chance } of lines) expect(best).toBeGreaterThanOrEqual(chance);
    expect(lines.map(({ best }) => best)).toEqual(rashLoss(id).review.fights.map(({ best }) => best));
    const { stdout } = caverns(['review', path, '--plain']);
    expect(stdout.match(/^Move \d+/gm)).toHaveLength(fights.length);
    expect(stdout).toMatch(/lost to .* Best .*moves?\)\..*\n.*The defeat was .*missed lines/);
    expect(loadRecording(path).marks).toEqual([]);
  });
});

test('an unfinished run is reviewed only when the player says so, and is then marked as helped', () => {
  const game = gameOf('caverns');
  for (let seed = 1; ; seed++) {
    const run = newRun('caverns', { seed: `${seed}`, skill: 'rookie' });
    const moves = [...botMoves(game, run.setup, 'reckless', game.start(run.setup).state)];
    const won = moves.findIndex(([, events]) =>
      events.some((event) => event.type === 'fight' && (event as FightBegun).left > 0),
    );
    if (won < 0) continue;
    const commands = moves.slice(0, won + 1).map(([command]) => command);
    const path = recorded(run, commands);
    expect(caverns(['review', '--json'])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/counts as help.*--yes/),
    });
    expect(loadRecording(path).marks).toEqual([]);
    expect(jsonLines(caverns(['review', '--json', '--yes']).stdout)).toMatchObject([{ won: true }]);
    expect(loadRecording(path).marks).toEqual(['helped']);
    expect(caverns(['review']).stdout).toContain('The run is unfinished.');

    // A second attempt has no rank to lose.
    const again = recorded(newRun('caverns', { seed: `${seed}`, skill: 'rookie' }), commands);
    expect(caverns(['review', again]).status).toBe(0);
    expect(loadRecording(again).marks).toEqual(['retry', 'helped']);
    return;
  }
});

test('a run with no fights gives nothing away, and so is not marked', () => {
  const path = recorded(newRun('room'), []);
  expect(caverns(['review']).stdout).toContain('no fights');
  expect(loadRecording(path).marks).toEqual([]);
});

test.each(['slain', 'room-slain'])('%s, from rules 1, says so and still lists its fights', (name) => {
  const file = join(__dirname, `../fixtures/rules-1/runs/${name}.run`);
  const { status, stdout, stderr } = caverns(['review', file, '--json']);
  expect([status, stderr]).toEqual([0, expect.stringContaining('began under rules 1')]);
  expect(jsonLines(stdout).at(-1)).toMatchObject({ foe: expect.any(String), chance: null, best: null, won: false });
  expect(caverns(['review', file]).stdout).toMatch(/rules 1.*\n(.*\n)*.*lost to the \w+\.\n.*luck cannot be told/);
});

test("a file's own words for a foe are only ever text", () => {
  const path = stored('room');
  forge(path, (text) => text.replaceAll(/("type":"fight","foe":")/g, '$1\\u001b[2J'));
  const { stdout } = caverns(['review', path]);
  expect(stdout).toContain('lost to ?[2J');
  expect(stdout).not.toContain('\x1b');
});

describe('the verdict', () => {
  function verdictOn(fights: [chance: number, best: number, won: boolean][], kind = 'victory') {
    const { game, recording } = rashLoss('caverns').review;
    return verdictLines({
      game,
      isSearched: true,
      recording: { last: { view: { ending: { ...recording.last.view.ending, kind } } } },
      fights: fights.map(([chance, best, won]) => ({ chance, best, won })),
    } as Review).join(' ');
  }

  test('shares a defeat out between the dice, the lines and the fights themselves', () => {
    const verdict = verdictOn([
      [0.8, 1, true],
      [0.5, 0.9, false],
    ]);
    expect(verdict).toContain('both fights are won 40% of the time, and by the best lines 90%.');
    expect(verdict).toContain('40% bad luck, 50% missed lines and 10% fighting at all');
  });

  test('puts what the odds did not give of a win down to luck', () => {
    expect(verdictOn([[0.7, 0.7, true]])).toMatch(/70% of the time\. Winning it was 30% luck\.$/);
    expect(verdictOn([[1, 1, true]])).toContain('was 0% luck');
  });

  test('draws a moral from a loss outside any fight', () => {
    expect(verdictOn([[1, 1, true]], 'oil')).toMatch(/No duel ended this run\. .*steps are free/);
    expect(verdictOn([[0.5, 0.5, false]], 'health')).not.toContain('No duel');
  });
});

test('a line that the rules refuse, or that is no better, is not shown', () => {
  const { game, recording, fights } = rashLoss('room').review;
  const { move, entry } = fights.at(-1);
  const own = Array.from({ length: move - entry }, (_, index) => recording.commandAt(entry + index + 1));
  for (const commands of [['xyzzy'], own.filter((command) => command !== 'yes')]) {
    const boastful = {
      ...game,
      *bestLine() {
        yield;
        return { commands, deeds: [], chance: 0.99 };
      },
    };
    const fight = searched(new Review(boastful, recording)).fights.at(-1);
    expect(fight).toMatchObject({ line: null, best: fight.chance });
  }
});
