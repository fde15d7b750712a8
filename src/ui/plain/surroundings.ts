import { holds } from '../../engine/area';
import { woundsOnTheWay } from '../../engine/edges';
import { bearing, beside, DIRECTIONS, type Direction, type Square, stepsApart, xOf, yOf } from '../../engine/grid';
import { GROUND } from '../../engine/ground';
import type { Light } from '../../engine/light';
import { percent } from '../../engine/odds';
import { type Figure, type Forecast, isCreature, type Portent, type View } from '../../engine/view';
import { capitalise, listed } from '../../engine/words';
import { dangerAt } from '../ways';
import { grouped, sentence } from './describe';
import { figureAt, groundOf, isSpecial, nearestFirst, type Spot } from './squares';

// What the cave's pane shows, as sentences.

const MOST_BEARINGS = 3;

/** What is marked for a creature. Of two with one name, a mark is that of the one it starts from, or else the nearer. */
export function portentsOf(view: View, figure: Figure): Portent[] {
  const namesakes = view.figures.filter(({ name }) => name === figure.name);
  const ownerOf = ({ at, way }: Portent): Figure | undefined =>
    namesakes.find((each) => way && beside(each.at, way) === at) ??
    namesakes.toSorted((a, b) => stepsApart(a.at, at) - stepsApart(b.at, at))[0];
  return view.portents.filter(
    (portent) => portent.kind !== 'noise' && portent.by === figure.name && ownerOf(portent) === figure,
  );
}

/** `squares` begins with the one nearest the striker. */
function strikeWords(squares: Square[], where: (square: Square) => string): string {
  const [first = 0] = squares;
  const last = squares.at(-1) ?? first;
  if (squares.length <= 2) return squares.map((square) => `at ${where(square)}`).join(' and ');
  const isLine = [xOf, yOf].some((axis) => squares.every((square) => axis(square) === axis(first)));
  return `${isLine ? 'all along' : `${squares.length} squares`} from ${where(first)} to ${where(last)}`;
}

function intentions(view: View, figure: Figure): string[] {
  const portents = portentsOf(view, figure);
  const of = (kind: Portent['kind']): Portent[] => portents.filter((portent) => portent.kind === kind);
  const where = (square: Square): string => (square === view.player ? 'your square' : bearing(view.player, square));
  const struck = of('blow')
    .map(({ at }) => at)
    .sort((a, b) => stepsApart(figure.at, a) - stepsApart(figure.at, b));
  const [step, goal] = [of('step').at(-1), of('goal')[0]];
  return [
    ...(struck.length > 0 ? [`will strike ${strikeWords(struck, where)}`] : []),
    ...(step ? [`will step ${step.way ?? `to ${where(step.at)}`}`] : []),
    ...(goal ? [`is making for ${where(goal.at)}`] : []),
  ];
}

export const mannerOf = (view: View, { at, mood, conditions = [], facing }: Figure): string[] => [
  ...(mood ? [mood] : []),
  ...conditions,
  ...(facing && mood !== 'asleep' ? [`facing ${facing}`] : []),
  ...(mood && isSpecial(view, at) ? [`at the ${groundOf(view, at).name}`] : []),
];

/** Such as "Ogre, watching, facing west: 2 north; will step east." What the player has been `told` of it is left out. */
export function figureLine(view: View, figure: Figure, told: string[] = []): string {
  const who = [capitalise(figure.name), ...mannerOf(view, figure).filter((word) => !told.includes(word))];
  return `${who.join(', ')}: ${[bearing(view.player, figure.at), ...intentions(view, figure)].join('; ')}.`;
}

/** Like things share a sentence, which gives the nearest few. */
export function spotLines(view: View, spots: Spot[], most = MOST_BEARINGS): string[] {
  return grouped(nearestFirst(view, spots), ({ name }) => name).flatMap(([name, alike]) => {
    const bearings = alike.slice(0, most).map(({ at }) => bearing(view.player, at));
    return sentence(
      `${capitalise(name)}: `,
      alike.length > most ? [...bearings, `${alike.length - most} more`] : bearings,
    );
  });
}

/** The nearest of each name, in one sentence. */
export const nearestLine = (label: string, view: View, spots: Spot[]): string[] =>
  sentence(
    label,
    grouped(nearestFirst(view, spots), ({ name }) => name).map(
      ([name, [first]]) => `${name} ${bearing(view.player, (first as Spot).at)}`,
    ),
  );

const nameAt = (view: View, square: Square): string =>
  figureAt(view, square)?.name.replace(/^The /, 'the ') ?? groundOf(view, square).name;

const isClear = (view: View, square: Square): boolean =>
  groundOf(view, square) === GROUND.floor && !figureAt(view, square);

const neighbours = ({ player }: View): [Direction, Square][] =>
  DIRECTIONS.flatMap((way) => {
    const square = beside(player, way);
    return square === null ? [] : [[way, square]];
  });

/** What is on the four squares beside the player, leaving out bare floor. */
export function besideLine(view: View): string {
  const filled = neighbours(view).filter(([, square]) => !isClear(view, square));
  const parts = grouped(filled, ([, square]) => nameAt(view, square)).map(
    ([name, ways]) => `${name} ${listed(ways.map(([way]) => way))}`,
  );
  return parts.length > 0 ? `Beside you: ${parts.join('; ')}.` : 'Clear all round.';
}

/** What lies straight ahead each way: so many squares of floor, and then whatever ends them. */
export function aroundLine(view: View): string {
  const ahead = (way: Direction): string => {
    let [clear, square] = [0, beside(view.player, way)];
    for (; square !== null && isClear(view, square); square = beside(square, way)) clear++;
    return `${way} ${clear > 0 ? `${clear} clear, then ` : ''}${square === null ? 'the edge' : nameAt(view, square)}`;
  };
  return `Around you: ${DIRECTIONS.map(ahead).join('; ')}.`;
}

/** The moves that are marked as unsafe, standing still among them. */
export function dangerLine(view: View): string[] {
  const steps = neighbours(view).filter(([, square]) => groundOf(view, square).footing === 'open');
  const unsafe = [...steps, ['here', view.player] as const].filter(([, square]) => dangerAt(view, square));
  const parts = grouped(unsafe, ([, square]) => `${dangerAt(view, square)}`);
  return sentence(
    'Unsafe: ',
    parts.map(([danger, ways]) => `${listed(ways.map(([way]) => way))} (${danger})`),
  );
}

/** Such as "Way out (explore walks it): 3 north, 2 west." */
export function routeLine({ portents }: View): string[] {
  const legs: { way?: Direction; steps: number }[] = [];
  for (const { way } of portents.filter(({ kind }) => kind === 'route')) {
    const last = legs.at(-1);
    if (last && last.way === way) last.steps++;
    else legs.push({ way, steps: 1 });
  }
  const told = legs.map(({ way, steps }) => `${steps} ${way}`);
  return told.length > 0 ? [`Way out (explore walks it): ${told.join(', ')}.`] : [];
}

/** The edges are left out if they are as they were. */
export function oddsLine({ foe, chance, cost, worst, edges }: Forecast, before?: Forecast | null): string {
  const sides = (of: Forecast['edges']): string =>
    (['player', 'foe'] as const)
      .flatMap((side) =>
        sentence(
          side === 'player' ? 'For you: ' : 'Against you: ',
          of.filter((edge) => edge.side === side).map(({ label, effect }) => (effect ? `${label} (${effect})` : label)),
        ),
      )
      .join(' ') || 'No edges.';
  const health = woundsOnTheWay(edges) ? 'health after the walk' : 'health';
  const price = worst > 0 && chance > 0 ? `, costing about ${cost} ${health}, rarely over ${worst}` : '';
  const isAsItWas = before?.foe === foe && sides(before.edges) === sides(edges);
  return `Odds against ${foe}: ${percent(chance)}${price}.${isAsItWas ? '' : ` ${sides(edges)}`}`;
}

/** Lights that are carried or thrown. Ground that glows is told as ground. */
export function lightLine(view: View): string[] {
  const told = ({ source, at }: Light): string => {
    const bearer = view.figures.find((figure) => figure.at === at && isCreature(figure));
    return bearer ? `${bearer.name}'s ${source}` : `${source} ${bearing(view.player, at)}`;
  };
  const others = view.lights.filter(({ at }) => at !== view.player && !groundOf(view, at).glow);
  return sentence('Light: ', [...new Set(others.map(told))]);
}

/** All that is known of one square. */
export function squareLines(view: View, square: Square): string[] {
  const { name, about } = groundOf(view, square);
  const danger = dangerAt(view, square);
  const notes = [about, !holds(view.sight, square) && 'Out of sight.', danger && `There you would be ${danger}.`];
  return [
    ...view.figures.filter(({ at }) => at === square).map((figure) => `${figureLine(view, figure)} ${figure.about}`),
    [`${capitalise(name)}: ${bearing(view.player, square)}.`, ...notes.filter(Boolean)].join(' '),
  ];
}
