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
    expect(view().ground[0]).toBe(':'.repeat(20));
    expect(play('step north')).toEqual(['wall']);
    expect([state.moves, view().ground[0].slice(0, 3)]).toEqual([0, ':#:']);
    expect(send('step north')).toEqual({ refused: 'Solid stone lies to the north.' });
  });

  test.each([
    ['rookie', 5],
    ['adventurer', 4],
    ['master', 2],
  ] as const)('on %s the light shows %i squares of the row', (skill, count) => {
    expect(staged(CORRIDOR, skill).view().ground[1].slice(0, -1).trim()).toHaveLength(count);
  });

  test('the clues give paces to the key and a chest, and the way to the exit', () => {
    const { notices } = staged(`
      ######>#
      #@.....#
      #.$...k#`);
    expect(notices()).toBe("Chest 2 paces off; key 6.\nExit's draught: from the north-east.");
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

  test('readings narrow down a chest too', () => {
    const { play, view, find } = staged('########\n#@.....#\n#......#\n#......#\n#..$...#');
    play('step south', 'step south');
    expect(view().figures).toContainEqual(expect.objectContaining({ at: find('$'), name: 'Perhaps the chest' }));
  });

  test('a monster is listed from the start, sized up when heard, and placed when close', () => {
    const { play, notices, view } = staged('#############\n#@.........O#');
    const listed = () => view().chart.small.join();
    expect(listed()).toMatch(/Ogre +\?/);
    expect(play('step east')).toEqual(['sleeps']);
    expect(notices()).toContain('Heard: Ogre 9 east.');
    expect(listed()).toMatch(/Ogre +\d+%/);
    play(...times(6, 'step east').flatMap((step) => ['wait', step]));
    expect(notices()).toMatch(/Ogre, asleep: win \d+%/);
  });

  test('each quarter of a room has its own description', () => {
    const { state, view } = staged(CORRIDOR);
    const describedAt = (at: number) => {
      state.player.at = at;
      return view().place.description;
    };
    expect(new Set([21, 38, 361, 378].map(describedAt)).size).toBe(4);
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
    expect(play('go east')).toContain('sleeps');
    expect(state.moves).toBe(5);
  });

  test('go stops level with the key, so that letters alone can fetch it', () => {
    const { play, view } = staged('#########\n#@......#\n#.......#\n#.......#\n#...k...#');
    play('go east', 'go west', 'go south');
    expect(view().pack.entries.map((entry) => entry.name)).toEqual(['Key']);
  });

  test('go stops, with a warning, before a step that a sleeper would hear', () => {
    const { play, notices } = staged(LONG_HALL);
    expect(play('go east', 'go east')).not.toContain('roused');
    expect(notices()).toContain('Ogre may hear your next step.');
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
    expect(state.player.health).toBe(events.findLast((event) => event.type === 'blow').health);
  });

  test('a chest adds health, even beyond what the player began with', () => {
    const { play, view } = staged(CORRIDOR);
    play('step east');
    expect(view().meters[0].text).toBe('19/19');
  });

  test.each([
    ['wait', '#.@G#', 'here'],
    ['step east', '#@.G#', 'there'],
  ])('"%s" in the reach of a deadly monster asks first', (command, row, where) => {
    const { state, play, view } = staged(`#####\n${row}\n#####`);
    expect(play(command)).toEqual([]);
    expect(view().question).toBe(`The Golem could catch you ${where}, and you would win <1%. Risk it?`);
    expect(play('yes')).toContain('pounce');
    expect(state.moves).toBe(1);
  });

  test('with nowhere safe to go, nothing is asked', () => {
    const { play } = staged('####\n#@G#\n####');
    expect(play('step north', 'step south', 'step west', 'wait')).toContain('pounce');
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
      { label: 'Out unseen', points: 100 },
      { label: 'Room cleared', points: 300 },
    ]);
  });

  test.each([
    ['step east', true],
    ['wait', false],
  ])('the bonus for getting out unseen, after meeting a monster with %s: %s', (command, isEarned) => {
    const { state, play, view } = staged('######\n#@Gk>#\n######');
    for (const golem of [state.monsters[0], state.memory.traces[0].monster])
      Object.assign(golem, { skill: 1, health: 1 });
    play(command);
    while (!state.question) play('step east');
    play('no');
    expect(view().ending.score.some(({ label }) => label === 'Out unseen')).toBe(isEarned);
  });

  test('going deeper keeps skill, health and chests; dying there loses the stake but not the win', () => {
    const { state, play, view } = escaped();
    Object.assign(state.player, { skill: 1, health: 2 });
    expect(play('yes')).toContain('place');
    expect(state.player).toMatchObject({ skill: 1, health: 2, pack: [{ kind: 'chest' }] });
    expect([view().place.name, state.monsters.length, state.room.items.length]).toEqual(['The Darker Room', 5, 4]);
    while (!state.end) play(state.question ? 'yes' : 'wait');
    expect([view().outcome, view().ending.kind, scoreOf(view().ending)]).toEqual(['won', 'overreached', 200]);
  });
});
