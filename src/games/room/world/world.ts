import { Dice } from '../../../engine/dice';
import { DIRECTIONS, type Square } from '../../../engine/grid';
import { type Breed, CHEST_TOOLS, CHESTS, type Content, MONSTERS, type ToolName } from '../content';
import { DIFFICULTIES } from '../difficulty';
import { locationOf } from '../model/location';
import { HEALTH_PER_SKILL } from '../model/monster';
import { twistOf } from '../rules/twists';
import { calmMonster } from '../senses/knowledge';
import type { LyingItem, MonsterData, RoomData, RoomSetup } from '../state';
import { loosenBoards } from './boards';
import { type FloorPlan, layOut } from './layout';

const HUM = 9;
const STAMINA = 60;
/** The moves that par allows beyond the direct route. */
const SEARCHING = 70;

/** Each room favours one way out, by its ladder, its key's ring and one sure tool. The others stay open at a price. */
const LEANINGS = [
  { weight: 2, ladder: 'broken', ring: 'soft', sure: ['felt', 'glass'], never: 'snare' },
  { weight: 3, ladder: 'whole', ring: 'loud', sure: ['whetstone'], never: 'felt' },
  { weight: 3, ladder: 'broken', ring: 'loud', sure: ['snare'], never: 'felt' },
] as const;

export interface World {
  room: RoomData;
  monsters: MonsterData[];
  start: Square;
}

/** Five that each move in their own way, weakest first and the keeper last. */
function drawBreeds({ monsters }: Content, dice: Dice): Breed[] {
  const drawn = [dice.pick(monsters.filter(({ isKeeper }) => isKeeper))];
  for (const breed of dice.shuffle(monsters))
    if (!breed.isKeeper && drawn.every(({ gait }) => gait !== breed.gait)) drawn.push(breed);
  return [...drawn.slice(1, MONSTERS).sort((a, b) => a.rank - b.rank), drawn[0] as Breed];
}

/** Each room is a bigger step up than the last (3, 4, 5 and so on), so that nobody outgrows them. */
const stepUp = (depth: number): number => ((depth - 1) * (depth + 4)) / 2;

/** A room depends on the seed, the skill level and its depth alone. A run begun under rules 1 has no quiet to lose, in any room. */
export function makeWorld({ seed, skill, content }: RoomSetup, depth: number, hasQuiet = true): World {
  const dice = new Dice(seed, skill, 'room', depth);
  let layout: FloorPlan | null = null;
  while (!layout) layout = layOut(dice);
  const { entrance, exit, start, key, chests, post, route } = layout;
  const { ladders, rings, boards, quiet } = DIFFICULTIES[skill];
  const leaning = dice.pick(LEANINGS.flatMap((it) => new Array<typeof it>(it.weight).fill(it)));
  const breeds = drawBreeds(content, dice);
  const twist = content.twists.length > 0 ? dice.pick(content.twists).rule : null;

  const sure = dice.pick<ToolName>(leaning.sure);
  const others = dice.shuffle(CHEST_TOOLS.filter((tool) => ![sure, leaning.never].includes(tool)));
  const tools = dice.shuffle([sure, ...others.slice(0, CHESTS - 1)]);
  const treasures = dice.shuffle(content.chests).slice(0, CHESTS);
  const items: LyingItem[] = [
    { kind: 'key', name: 'Key', points: 0, at: key, tool: null },
    ...treasures.map(
      ({ name, points }, index): LyingItem => ({
        kind: 'chest',
        name,
        points: points * depth * twistOf(twist).riches,
        at: chests[index] as Square,
        tool: tools[index] as ToolName,
      }),
    ),
  ];
  const room: RoomData = {
    depth,
    grid: hasQuiet ? loosenBoards(layout, boards, new Dice(seed, skill, 'boards', depth)) : layout.grid,
    entrance,
    exit,
    cradle: key,
    items,
    keeper: (breeds.at(-1) as Breed).name,
    hum: HUM,
    ring: rings[leaning.ring] + dice.roll(0, 1) + depth - 1,
    stamina: STAMINA,
    twist,
    par: 5 * Math.round((route + SEARCHING) / 5),
    quiet: hasQuiet ? quiet : null,
  };

  const squares = [...dice.shuffle(layout.lairs), post];
  const monsters = breeds.map(({ name }, rung): MonsterData => {
    const at = squares[rung] as Square;
    const strength = (ladders[leaning.ladder][rung] as number) + stepUp(depth);
    const lanes = DIRECTIONS.map((way) => ({ way, length: locationOf(room).lane(at, way).length }));
    const longest = lanes.reduce((best, lane) => (lane.length > best.length ? lane : best));
    return { ...calmMonster(name, at, strength, HEALTH_PER_SKILL * strength), heading: longest.way };
  });
  return { room, monsters, start };
}
