import * as v from 'valibot';
import { FileFault } from '../../../engine/faults';
import { directionNamed } from '../../../engine/grid';
import { capitalise, printable } from '../../../engine/words';
import type { Cave, CaveMap } from './cave-map';
import { caveMapSchema } from './map-schema';

/** A `Label: value` line, with any rows of the picture that follow it. */
interface Field {
  line: number;
  value: string;
  rows: { line: number; marks: string }[];
}

/** The map's heading, or one cave. Its fields are keyed as in a CaveMap. */
interface Section {
  line: number;
  id: string;
  fields: Map<string, Field>;
}

type Refuse = (problem: string, line: number, cave?: string) => never;

const LABELLED = /^(name|entrance|picture|exits|features|description|cave (\w{1,3})) ?[:=] ?(.*)$/is;
const HEADING_LABELS = ['name', 'entrance', 'picture'];

const quoted = (text: string): string => `"${text.length > 30 ? `${text.slice(0, 30)}...` : text}"`;
const valueIn = (section: Section, label: string): string => section.fields.get(label)?.value ?? '';
const wordsOf = (list: string): string[] =>
  list
    .toLowerCase()
    .split(/[ ,;:=.]+/)
    .filter((word) => word && word !== 'and');

function sectionsOf(text: string, refuse: Refuse): { heading: Section; caves: Section[] } {
  const heading: Section = { line: 1, id: '', fields: new Map() };
  const caves: Section[] = [];
  let picture: Field | undefined;
  for (const [index, marks] of text.split('\n').entries()) {
    const line = index + 1;
    const words = marks.trim().replace(/\s+/g, ' ');
    if (!words || words.startsWith('#')) continue;
    const [, spelling, letter, value = ''] = LABELLED.exec(words) ?? [];
    if (!spelling) {
      const isTitle = heading.fields.size + caves.length === 0;
      const hint = caves.length > 0 ? 'Cave and a letter, Exits, Features or Description' : 'Name, Entrance or Picture';
      if (picture && !/[a-z]{4}/i.test(words)) picture.rows.push({ line, marks: marks.trimEnd() });
      else if (!isTitle) refuse(`${quoted(words)} should start with ${hint}, then a colon`, line, caves.at(-1)?.id);
      continue;
    }
    if (letter) caves.push({ line, id: letter.toUpperCase(), fields: new Map() });
    const label = letter ? 'name' : spelling.toLowerCase();
    const section = !letter && HEADING_LABELS.includes(label) ? heading : caves.at(-1);
    if (!section) refuse(`${spelling} must follow a line such as "Cave A: Echo Gallery"`, line);
    if (section.fields.has(label)) refuse(`${spelling} is given twice`, line, section.id);
    if (label === 'picture' && value) refuse('the picture starts on the line after its label', line);
    section.fields.set(label, { line, value, rows: [] });
    picture = label === 'picture' ? section.fields.get(label) : undefined;
  }
  return { heading, caves };
}

function exitsOf(cave: Section, refuse: Refuse): Cave['exits'] {
  const { line, value } = cave.fields.get('exits') ?? { line: cave.line, value: '' };
  const words = wordsOf(value).filter((word) => word !== 'to');
  const exits: Cave['exits'] = {};
  for (let index = 0; index < words.length; index += 2) {
    const [way, far] = words.slice(index, index + 2);
    const direction = directionNamed(way);
    if (!direction || far?.length !== 1) {
      refuse(
        `an exit is a direction and a letter, such as "north B", not ${quoted(words.slice(index, index + 2).join(' '))}`,
        line,
        cave.id,
      );
    }
    if (exits[direction]) refuse(`has two ${direction} exits`, line, cave.id);
    exits[direction] = far.toUpperCase();
  }
  return exits;
}

function unindented(rows: Field['rows']): string[] {
  const margin = rows.reduce((least, { marks }) => Math.min(least, marks.search(/\S/)), Infinity);
  return rows.map(({ marks }) => marks.slice(margin).toUpperCase());
}

/** Reads a map file, as docs/maps.md describes it. */
export function parseMap(text: string, file: string): CaveMap {
  const refuse: Refuse = (problem, line, cave) => {
    throw new FileFault(file, printable(cave ? `cave ${cave}: ${problem}` : problem), line);
  };
  const { heading, caves } = sectionsOf(text, refuse);
  const lacking = HEADING_LABELS.find((label) => !heading.fields.has(label));
  if (lacking) refuse(`the map has no line that starts "${capitalise(lacking)}:"`, heading.line);
  const lastLine = caves.at(-1)?.line;
  caves.sort((a, b) => Number(a.id > b.id) - Number(a.id < b.id));

  const draft = {
    name: valueIn(heading, 'name'),
    entrance: valueIn(heading, 'entrance').toUpperCase(),
    picture: unindented(heading.fields.get('picture')?.rows ?? []),
    caves: caves.map((cave) => ({
      id: cave.id,
      name: valueIn(cave, 'name').replace(/^the /i, ''),
      description: valueIn(cave, 'description'),
      features: [...new Set(wordsOf(valueIn(cave, 'features')))].filter((word) => word !== 'none'),
      exits: exitsOf(cave, refuse),
    })),
  };
  const result = v.safeParse(caveMapSchema, draft, { abortEarly: true });
  if (result.success) return result.output;

  const [{ message, path = [] }] = result.issues;
  const [part, index, label] = path.map(({ key }) => String(key));
  const cave = part === 'caves' ? caves[Number(index)] : undefined;
  const field = (cave ?? heading).fields.get((cave ? label : part) ?? '');
  return refuse(message, (field?.rows[Number(index)] ?? field ?? cave)?.line ?? lastLine ?? heading.line, cave?.id);
}
