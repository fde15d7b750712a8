import { FileFault } from '../../../engine/faults';
import { beside, type Direction, OPPOSITE, SIZE, type Square, squareAt } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { layOutStage, type Stage } from '../../../engine/lessons/stage';
import { newCreature } from '../creatures/creature-data';
import { Delve } from '../delve';
import { planMoves } from '../encounter/planning';
import type { CavernsEvent } from '../events';
import { makeItem } from '../items/loot';
import { arrive } from '../rules/arrival';
import { type CavernsSetup, Known, type Layout, type State } from '../state';
import { makeWorld } from './world';

const PUPIL = { health: 20, maxHealth: 20, attack: 6, defence: 2, luck: 10, gold: 0, stones: 3, oil: 80, fullOil: 80 };

const HALF = SIZE / 2;
const MOUTHS: Record<Direction, Square> = {
  north: squareAt(HALF, 0),
  south: squareAt(HALF, SIZE - 1),
  east: squareAt(SIZE - 1, HALF),
  west: squareAt(0, HALF),
};

function named<Row extends { name: string }>(rows: readonly Row[], name: string, table: string): Row {
  const row = rows.find((each) => each.name === name);
  if (!row) throw new FileFault(table, `a lesson needs a row for ${name}`);
  return row;
}

/** A tunnel runs straight in from the middle of each side until it meets the drawing. */
function withTunnels(ground: string[], sides: Direction[]): Layout {
  for (const side of sides) {
    let at: Square | null = MOUTHS[side];
    for (; at !== null && ground[at] === GROUND.wall.mark; at = beside(at, OPPOSITE[side]))
      ground[at] = GROUND.floor.mark;
  }
  return { grid: ground.join(''), mouths: Object.fromEntries(sides.map((side) => [side, MOUTHS[side]])), fading: [] };
}

function enterDrawing(delve: Delve, stage: Stage): void {
  const { state, here } = delve;
  const { ground, find } = layOutStage(stage);
  here.data.layout = withTunnels(ground, here.sides);
  state.player.at = find('@');
  delve.learn(state.cave, Known.visited);
  for (const [mark, { name, facing, isAlert, walks, on: _on, ...strength }] of Object.entries(stage.cast)) {
    const type = named(delve.setup.content.monsters, name, 'monsters.csv');
    const post = { at: find(mark), facing, beat: walks ? [find(walks)] : [], asleep: false };
    delve.spawn({
      ...newCreature(type.name, { ...strength, fire: 0 }, []),
      cave: state.cave,
      home: state.cave,
      post,
      at: post.at,
      facing,
      master: state.creatures[0]?.id ?? null,
      ...(isAlert && { mood: 'alert', goal: state.player.at }),
    });
  }
  delve.tell({ type: 'place', cave: here.cave.name, tunnels: here.tunnels, wayOut: here.wayOut });
  planMoves(delve);
}

/** Caverns with no Doom, and nobody and nothing in them but what the stage puts there. */
export function stage(setup: CavernsSetup, given: Stage): { state: State; events: CavernsEvent[] } {
  const { map, items } = setup.content;
  const world = makeWorld(setup);
  const stray = [given.cave ?? map.entrance, ...Object.keys(given.lying)].find((id) => !Object.hasOwn(world.caves, id));
  if (stray !== undefined) throw new FileFault('lessons.toml', `the map ${map.name} has no cave ${stray}`);
  const delve = new Delve(setup, {
    ...world,
    creatures: [],
    offerings: [],
    omens: [],
    wrath: [],
    counter: null,
    cave: given.cave ?? map.entrance,
    player: { ...world.player, ...PUPIL, lit: !given.isDark },
  });
  const { state, here } = delve;
  for (const id of Object.keys(state.caves)) {
    const name = given.lying[id];
    const lying = name ? [{ item: makeItem(named(items, name, 'items.csv'), delve.dice('lesson')), at: null }] : [];
    Object.assign(delve.cave(id), { piece: null, items: lying, known: name ? Known.scouted : Known.nothing });
  }
  state.back = here.wayOut ?? here.tunnels[0] ?? state.back;
  if (given.plan) enterDrawing(delve, given);
  else arrive(delve);
  return { state, events: delve.events };
}
