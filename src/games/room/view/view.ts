import { type Area, everywhere } from '../../../engine/area';
import { type Grid, rowsOf, SIZE } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { cached } from '../../../engine/memo';
import type { Meter, Outcome, PackEntry, View } from '../../../engine/view';
import { vowEntries, withVows } from '../../../engine/vows';
import { capitalise } from '../../../engine/words';
import type { ToolName } from '../content';
import { DIFFICULTIES } from '../difficulty';
import { Item } from '../model/item';
import { roomName } from '../model/location';
import { sceneOf } from '../rules/progress';
import { endingOf, hasEscaped, pointsOf } from '../rules/score';
import { TOOLS } from '../rules/tools';
import { twistName } from '../rules/twists';
import { COMMANDS } from '../rules/verbs';
import { knownRows, knownScene } from '../senses/knowledge';
import { lightsIn } from '../senses/memory';
import { placed } from '../senses/traces';
import type { ItemData, RoomSetup, State } from '../state';
import { chartOf } from './chart';
import { knownWayOut, routeOf } from './escape';
import { figuresOf, monsterFigure, stillFigures, topmost } from './figures';
import { legendOf } from './legend';
import { noticesOf } from './notices';
import { questionOf } from './questions';
import { creaksOf, nearestOdds, portentsOf, watchedOf } from './threats';

/** Everyone knows where the room ends, so its outline shows from the first move. */
const edged = (row: string, y: number): string => row.replace(y % (SIZE - 1) === 0 ? / /g : /^ | $/g, GROUND.edge.mark);

const groundOf = cached((grid: Grid, known: Area) => knownRows(grid, known).map(edged));

function outcomeOf(state: State): Outcome {
  if (hasEscaped(state)) return 'won';
  return state.end ? 'lost' : 'playing';
}

function quietMeter({ room, quiet, uproar }: State): Meter[] {
  if (room.quiet === null) return [];
  const value = quiet ?? room.quiet;
  const text = quiet === null ? 'safe' : uproar > 0 ? 'uproar' : `${quiet} left`;
  return [{ label: 'Quiet', value, max: Math.max(value, room.quiet), text }];
}

function metersOf(state: State): Meter[] {
  const { health, maxHealth } = state.player;
  return [{ label: 'Health', value: health, max: maxHealth, text: `${health}/${maxHealth}` }, ...quietMeter(state)];
}

const entriesOf = (pack: ItemData[], kind: ItemData['kind']): PackEntry[] =>
  pack
    .filter((item) => item.kind === kind)
    .map((item) => ({ name: item.name, about: new Item(item).describe(), inUse: false }));

/** What matters most comes first, since a small pane shows only the start. */
const packOf = cached((setup: RoomSetup, tools: ToolName[], pack: ItemData[]): View['pack'] => ({
  entries: [
    ...entriesOf(pack, 'key'),
    ...[...new Set(tools)].map((tool) => {
      const count = tools.filter((other) => other === tool).length;
      return { name: `${capitalise(tool)}${count > 1 ? ` x${count}` : ''}`, about: TOOLS[tool].about, inUse: false };
    }),
    ...entriesOf(pack, 'chest'),
    ...vowEntries(setup),
  ],
  limit: null,
}));

export function view(setup: RoomSetup, state: State): View {
  const { room, memory, player, question } = state;
  const scene = sceneOf(setup, state);
  const known = knownScene(scene.config, state);
  const ending = endingOf(state);
  const isAfoot = !state.end && player.at !== room.exit;
  const traces = isAfoot ? placed(state) : [];
  const way = isAfoot ? knownWayOut(known, state) : [];
  const ground = groundOf(room.grid, memory.known);
  const figures = figuresOf(scene, state, known.monsters, DIFFICULTIES[setup.skill].marksCandidates);
  return {
    outcome: outcomeOf(state),
    ending: ending && { ...ending, score: withVows(setup, ending.score) },
    place: { name: roomName(room.depth), description: scene.location.describe(player.at) },
    ground,
    sight: memory.sight,
    light: scene.player.talents.light,
    lights: lightsIn(scene),
    watched: watchedOf(known, traces),
    portents: [...portentsOf(known, traces), ...(isAfoot ? creaksOf(known) : []), ...routeOf(player.at, way)],
    odds: isAfoot ? nearestOdds(known) : null,
    progress: {
      turn: state.earlierMoves + state.moves,
      prize: 'chest',
      prizes: player.pack.filter(({ kind }) => kind === 'chest').length,
    },
    player: player.at,
    figures,
    meters: metersOf(state),
    stats: [
      { label: 'Skill', value: `${player.skill}` },
      { label: 'Points', value: `${pointsOf(state.tally)}` },
      ...(room.twist ? [{ label: 'Twist', value: twistName(setup.content, room.twist) }] : []),
    ],
    pack: packOf(setup, player.tools, player.pack),
    chart: chartOf(ground, player.at, figures, legendOf(scene, state)),
    notices: noticesOf(scene, known, state, way),
    question: question && questionOf(scene, state, question.reason),
    counter: null,
    offers: state.end ? [] : COMMANDS.offers({ setup, state, scene, events: [] }),
  };
}

export function reveal(setup: RoomSetup, state: State): View {
  const scene = sceneOf(setup, state);
  const ground = rowsOf(state.room.grid);
  const figures = topmost([
    ...stillFigures(state, everywhere()),
    ...scene.monsters.map((it) => monsterFigure(scene, it)),
  ]);
  const chart = chartOf(ground, state.player.at, figures, legendOf(scene, state));
  return { ...view(setup, state), ground, sight: everywhere(), figures, chart };
}
