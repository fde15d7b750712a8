import { describe, expect, test } from 'vitest';
import { isRefusal } from '../../src/engine/game';
import { scoreOf } from '../../src/engine/view';
import { staged, times } from './support';

const CORRIDOR = `
  #######
  <@$k..>
  #######`;

const LONG_HALL = `####################\n#@.............O...#${'\n#'.repeat(16)}\n##################k#`;

describe('the dark', () => {
  test('an unknown wall is felt at no cost and remembered; a known one is refused', () => {
    const { state, play, send, view } = staged(CORRIDOR);
    expect(view().ground[0].trim()).toBe('');
    expect(play('step north')).toEqual(['wall']);
    expect([state.moves, view().ground[0].trim()]).toEqual([0, '#']);
    expect(send('step north')).toEqual({ refused: 'Solid stone lies to the north.' });
  });

  test.each([
    ['rookie', 5],
    ['adventurer', 4],
    ['master', 2],
  ] as const)('on %s the light shows %i squares of the row', (skill, count) => {
    expect(staged(CORRIDOR, skill).view().ground[1].trim()).toHaveLength(count);
  });

  test('the clues give paces to the key and a chest, and the way to the exit', () => {
    const { notices } = staged(`
      ######>#
      #@.....#
      #.$...k#`);
    expect(notices()).toBe("The key hums 6 paces off. A chest is 2 paces off.\nExit's draught: from the north-east.");
  });

  test('readings from three squares pin the key, and the map marks it', () => {
    const { play, view, find } = staged(`
      ########
      #@.....#
      #......#
      #......#
      #..k...#`);
    play('step east', 'step east', 'step east');
    expect(view().figures).toContainEqual(expect.objectContaining({ at: find('k'), name: 'Surely the key' }));
  });

  test('a monster is heard with its direction, then placed with the odds', () => {
    const { play, notices } = staged('#######\n#@...O#');
    expect(notices()).toContain('You hear: Ogre 4 east.');
    expect(play('step east')).toEqual(['sleeps']);
    expect(notices()).toMatch(/Ogre 3 east, asleep: win \d+%/);
  });
});

describe('commands', () => {
  test.each(['', 'step', 'go up', 'step east now', 'attack', 'yes', 'wait here', 'step west', '__proto__'])(
    '"%s" is refused and changes nothing',
    (command) => {
      const { state, send } = staged(CORRIDOR);
      const before = structuredClone(state);
      expect(isRefusal(send(command))).toBe(true);
      expect(state).toEqual(before);
    },
  );

  test('go walks on until there is something new', () => {
    const { state, play } = staged(LONG_HALL);
    expect(play('go east')).toContain('heard');
    expect(state.moves).toBe(7);
  });

  test('go stops level with the key, so that letters alone can fetch it', () => {
    const { play, view } = staged('#########\n#@......#\n#.......#\n#.......#\n#...k...#');
    play('go east', 'go west', 'go south');
    expect(view().pack.entries.map((entry) => entry.name)).toEqual(['Key']);
  });

  test('go stops, with a warning, before a step that a sleeper would hear', () => {
    const { play, notices } = staged(LONG_HALL);
    expect(play('go east', 'go east')).not.toContain('roused');
    expect(notices()).toContain('The Ogre may hear your next step.');
    play('wait');
    expect(notices()).not.toContain('may hear');
  });

  test('the exit stays shut without the key', () => {
    const { play, send } = staged('####\n#@>#\n#k##');
    expect(play('step east')).toEqual(['locked']);
    expect(send('step east')).toEqual({ refused: 'The exit is locked. Find the key.' });
    expect(play('step south', 'step north', 'step east')).toContain('escaped');
  });
});

describe('fights', () => {
  test('a good fight starts at once, and a win adds a point of skill', () => {
    const { state, send } = staged('####\n#@W#');
    Object.assign(state.monsters[0], { skill: 1, health: 1 });
    state.player.health = 15;
    const events = send('step east');
    expect(events.map((event) => event.type).join()).toMatch(/^fight,(blow,)+victory/);
    expect([state.player.skill, state.monsters]).toEqual([4, []]);
    expect(state.player.health).toBe(events.findLast((event) => event.type === 'blow').health + 3);
  });

  test('a bad fight asks first, and losing it ends the game', () => {
    const { state, play, view } = staged('####\n#@G#');
    state.monsters[0].skill = 30;
    play('step east');
    expect(view().question).toBe('You would beat the Golem 0% of the time. Attack?');
    play('no');
    expect([state.moves, view().question]).toEqual([0, null]);
    play('go east', 'yes');
    expect(view()).toMatchObject({
      outcome: 'lost',
      offers: [],
      ending: { cause: 'Slain by the Golem in the Dark Room' },
    });
  });
});

describe('getting out', () => {
  const escaped = () => {
    const run = staged(CORRIDOR);
    run.play(...times(5, 'step east'));
    return run;
  };

  test('escaping wins, and stopping scores the chests, the pace and a cleared room', () => {
    const { state, play, view } = escaped();
    expect(view()).toMatchObject({ outcome: 'won', ending: null, question: expect.stringContaining('Stake') });
    play('no');
    expect(view().ending.score).toEqual([
      { label: 'Escape', points: 200 },
      { label: 'Chests', points: state.player.pack[0].points },
      { label: 'Moves under par', points: 5 * (state.room.par - 5) },
      { label: 'Room cleared', points: 300 },
    ]);
  });

  test('getting out with no fight earns its bonus', () => {
    const { play, view } = staged('#####\n#@k>#\n#####\n#WBHOG#');
    play('step east', 'step east', 'no');
    expect(view().ending.score).toContainEqual({ label: 'Out unseen', points: 150 });
  });

  test('going deeper keeps skill, health and chests; dying there loses the stake but not the win', () => {
    const { state, play, view } = escaped();
    Object.assign(state.player, { skill: 1, health: 2 });
    expect(play('yes')).toContain('place');
    expect(state.player).toMatchObject({ skill: 1, health: 2, pack: [{ kind: 'chest' }] });
    expect([view().place.name, state.monsters.length, state.room.items.length]).toEqual(['The Darker Room', 5, 4]);
    while (!state.end) play('wait');
    expect([view().outcome, view().ending.kind, scoreOf(view().ending)]).toEqual(['won', 'overreached', 200]);
  });
});
