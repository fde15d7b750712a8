import { bearing, rowsOf } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { Item } from '../model/item';
import { newPlayer } from '../model/player';
import { configOf, Scene } from '../rules/scene';
import { chestsIn, type RoomSetup } from '../state';
import { makeWorld } from './world';

export function survey(setup: RoomSetup): { fields: object; lines: string[] } {
  const { room, monsters, start } = makeWorld(setup, 1);
  const config = configOf(setup);
  const player = newPlayer(setup.name, start, config.talents);
  const scene = new Scene(config, { room, monsters, player, props: [], moves: 0 });
  const squares = [...room.grid.replaceAll(GROUND.pillar.mark, GROUND.wall.mark)];
  for (const item of room.items) squares[item.at] = new Item(item).glyph;
  for (const monster of monsters) squares[monster.at] = 'M';
  squares[start] = '@';
  const grid = rowsOf(squares.join(''));
  const chests = chestsIn(room);
  const { twist, keeper, ring, par } = room;
  return {
    fields: {
      grid,
      monsters: monsters.map(({ name, skill, health }) => ({ name, skill, health, moves: scene.breedOf(name).gait })),
      chests: chests.map(({ name, points, tool }) => ({ name, points, tool })),
      twist,
      keeper,
      ring,
      par,
    },
    lines: [
      ...grid.map((row) => [...row].join(' ')),
      ...scene.monsters.map(
        ({ data, gait }) =>
          `${data.name}, skill ${data.skill}, health ${data.health}, ${gait.brief}: ${bearing(start, data.at)}`,
      ),
      ...chests.map(({ name, points, tool, at }) => `${name}, ${points} points, ${tool}: ${bearing(start, at)}`),
      scene.player.describe(),
      `The ${keeper} keeps the key, which rings ${ring} paces. ${scene.twist.about}`.trim(),
      `Par ${par}`,
    ],
  };
}
