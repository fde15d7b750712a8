import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../src/engine/game';
import { botMoves } from '../../src/engine/run/bots';
import { Run } from '../../src/engine/run/run';
import { vowsFor, withVows } from '../../src/engine/vows';
import { gameOf } from '../../src/games/catalogue';
import { newSetup } from '../../src/storage/new-setup';
import { bestVowsKept, dailyStreak } from '../../src/ui/feats';
import { hall, staged } from '../caverns/support';
import { hall as roomHall } from '../room/support';
import { DOWN, ENTER, freshHome, Pty } from '../support/pty';
import { caverns, Game, ROOM, solutionTo } from '../terminal/support';

const setupOf = (game, vows, more = {}) => newSetup({ game, seed: 'ember', vows, ...more });
const started = (game, vows, more = {}) => Run.start(gameOf(game), setupOf(game, vows, more));
const offered = ({ offers }) => offers.map(({ command }) => command);

test.each(GAME_IDS)('%s: no vow changes the world', (id) => {
  const worldUnder = (vows) => {
    const { state } = gameOf(id).start(setupOf(id, vows));
    return { ...state, player: null, memory: null };
  };
  // Going down at once carves and marks the first cave, as leaving the shop does.
  expect(worldUnder(vowsFor(id).filter((name) => name !== 'poverty'))).toEqual(worldUnder([]));
});

test.each(GAME_IDS)('%s: under every vow, the careful bot is never refused, and the vows are scored', (id) => {
  const [game, setup] = [gameOf(id), setupOf(id, vowsFor(id), { skill: 'rookie', quick: true })];
  const { state } = game.start(setup);
  // A bot that is refused stops short of any ending.
  expect([...botMoves(game, setup, 'careful', state)].length).toBeGreaterThan(0);
  const { ending, pack } = game.view(setup, state);
  expect(ending.score.at(-1).label).toBe(id === 'room' ? 'Vows +85%' : 'Vows +170%');
  expect(pack.entries.map(({ name }) => name)).toContain('Vow: honour');
});

test('each vow adds its share of the plain score, once, and only in a game that has it', () => {
  const score = withVows({ game: 'room', vows: ['hush', 'honour', 'hush', 'doom'] }, [{ label: 'All', points: 1000 }]);
  expect(score.slice(1)).toEqual([{ label: 'Vows +40%', points: 400 }]);
});

test('honour: there is no ambush in the odds, or in the fight', () => {
  const [free, bound] = [[], ['honour']].map((vows) => staged(hall('@..O...'), { player: { lit: false }, vows }));
  expect(free.edges().join()).toContain('ambush');
  expect(bound.edges().join()).not.toContain('ambush');
  expect(bound.view().odds.chance).toBeLessThan(free.view().odds.chance);
  bound.insist('attack');
  expect(bound.event('fight').edges).toEqual([]);

  const edgesUnder = (vows) =>
    roomHall({ '@': [3, 3], A: [4, 3] }, { vows })
      .view()
      .odds.edges.map(({ name }) => name);
  expect([edgesUnder([]), edgesUnder(['honour'])]).toEqual([['ambush'], []]);
});

test.each([
  ['frailty', 'caverns', 0],
  ['frailty', 'room', 0],
  ['thrift', 'caverns', 1],
])('%s takes a quarter in the %s', (vow, game, meter) => {
  const [free, bound] = [[], [vow]].map((vows) => started(game, vows).view.meters[meter].value);
  expect(bound).toBe(Math.ceil(free * 0.75));
});

test('stoneless: there are none to start with, and none to be found', () => {
  const run = staged(hall('@,...O'), { player: { lit: false }, vows: ['stoneless'] });
  run.play('step east');
  expect(run.player.stones).toBe(0);
  expect(offered(run.view())).not.toContain('throw stone');
  expect(offered(started('room', []).view)).toContain('throw pebble');
  expect(offered(started('room', ['stoneless']).view)).not.toContain('throw pebble');
});

test.each([false, true])('poverty: it is as if the shop had been left at once (quick: %s)', (quick) => {
  const [free, bound] = [started('caverns', []), started('caverns', ['poverty'], { quick })];
  free.play('leave');
  expect({ ...bound.view, pack: null }).toEqual({ ...free.view, pack: null });
});

test('beacon: the lantern can be lit but not doused', () => {
  const run = staged(hall(), { player: { lit: false }, vows: ['beacon'] });
  run.play('lamp');
  expect(offered(run.view())).not.toContain('lamp');
  expect(run.refusal('lamp')).toContain('vowed');
});

test.each(['rookie', 'master'])('doom: a guard wounds harder before anything is lifted, at %s', (skill) => {
  const edgesUnder = (vows) =>
    staged(hall('@..O...'), { O: { carries: ['Axe'] }, skill, vows })
      .edges()
      .join();
  expect(edgesUnder([])).not.toContain('doom');
  expect(edgesUnder(['doom'])).toMatch(/foe doom: \+[1-9] dmg/);
});

test('fasting: food can be thrown but not eaten', () => {
  const run = staged(hall('@...O'), { player: { health: 5, lit: false }, vows: ['fasting'] });
  expect(run.refusal('eat')).toContain('vowed');
  expect(offered(run.view()).filter((command) => /^eat|throw food/.test(command))).toEqual(['throw food']);
});

test.each(['rookie', 'master'])('hood: less of the room is seen, at %s', (skill) => {
  const [free, bound] = [[], ['hood']].map((vows) => started('room', vows, { skill }).view);
  const seen = ({ ground }) => ground.join('').replace(/[ :]/g, '').length;
  expect(bound.light).toBe(1);
  expect(seen(bound)).toBeLessThan(seen(free) / 2);
});

test('hush: there is no clapping', () => {
  const run = started('room', ['hush']);
  expect(offered(run.view)).not.toContain('clap');
  expect(run.play('clap')).toEqual({ refused: 'You have vowed never to clap.' });
});

test.each([
  ['room', 'honour,doom', 'honour, frailty, stoneless, hood and hush'],
  ['caverns', 'chastity', 'poverty, beacon'],
])('an unknown vow of the %s is a usage error that lists its own', (game, vow, listed) => {
  const { status, stderr } = caverns(freshHome(), ['play', game, '--vow', vow]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(listed)]);
});

test('vows outlive a save, stand in the share line, and bind a rival', () => {
  const [home, friend] = [freshHome(), freshHome()];
  const file = join(home, 'vowed.run');
  caverns(home, ['play', '--quick', '--seed', 'ember', '--vow', 'Thrift, beacon', '--record', file], 'quit\n');
  const out = started('caverns', ['thrift', 'beacon'], { quick: true });
  const way = offered(out.view).find((command) => {
    const run = started('caverns', [], { quick: true });
    return command.startsWith('go ') && run.play(command) && run.view.question;
  });
  const { stdout } = caverns(home, ['resume', file], `lamp\n${way}\nyes\n`);
  expect(stdout).toContain('vowed never to douse');
  expect(stdout).toContain('(Adventurer, vows: beacon thrift');
  expect(stdout).toContain('--vow "beacon,thrift" --rules');
  expect(JSON.parse(caverns(home, ['scores', '--json']).stdout).vows).toEqual(['beacon', 'thrift']);
  expect(caverns(friend, ['play', '--rival', file, '--quick'], 'lamp\n').stdout).toContain('vowed never to douse');
  expect(caverns(friend, ['play', '--rival', file, '--vow', 'doom']).status).toBe(2);
});

const past = (seed, more = {}) => ({ game: 'room', seed, marks: [], outcome: 'won', unranked: null, ...more });

test('a streak counts back from today or yesterday, over days whose own run came to a result', () => {
  const runs = ['2026-12-29', '2026-12-31', '2027-01-01', '2027-01-01'].map((day) => past(`daily-${day}`));
  expect(['01', '02', '03'].map((day) => dailyStreak(runs, `daily-2027-01-${day}`))).toEqual([2, 2, 0]);
  const filled = (more) => dailyStreak([...runs, past('daily-2026-12-30', more)], 'daily-2027-01-01');
  const kinds = [{ outcome: 'lost' }, { marks: ['helped'] }, { outcome: 'playing' }, { marks: ['not the daily'] }];
  expect(kinds.map(filled)).toEqual([4, 4, 2, 2]);
});

test('the best vows kept are those of a ranked win', () => {
  const vows = ['honour', 'hood'];
  const kept = past('c', { vows: ['honour'] });
  const others = [past('a', { vows, outcome: 'lost' }), past('b', { vows, unranked: 'helped' }), past('d')];
  expect(bestVowsKept(others)).toBeUndefined();
  expect(bestVowsKept([past('e', { vows: ['hush', 'hood'] }), ...others, kept])).toBe(kept);
});

test('the title screen offers vows after a first win, and the next run is bound by them', async () => {
  const game = await Game.start(ROOM);
  const before = new Pty([], { home: game.pty.home });
  await before.until('Q quit');
  expect(before.text).not.toContain('Vows');
  await game.play(solutionTo(ROOM));
  if (!game.twin.isOver) await game.play(['no']);
  await game.quit();

  const pty = new Pty([], { home: game.pty.home });
  await pty.until('Vows   none');
  pty.clickOn('Vows');
  await pty.press(ENTER, 'Adds 30% to the score');
  await pty.press(DOWN + ENTER, '[x] frailty');
  await pty.escape('Vows   frailty');
  pty.clickOn('The Dark Room');
  await pty.press(ENTER.repeat(3), /12\/12[\s\S]*Vow: frailty/);
});
