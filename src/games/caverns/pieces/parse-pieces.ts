import * as v from 'valibot';
import { FileFault } from '../../../engine/faults';
import { SKILLS } from '../../../engine/game';
import { DIRECTIONS } from '../../../engine/grid';
import { GROUND_KINDS, type GroundKind } from '../../../engine/ground';
import { TEXT } from '../../../engine/schemas';
import { capitalise, listed, printable } from '../../../engine/words';
import type { MonsterType } from '../content/creatures';
import { FEATURES } from '../map/cave-map';
import { flawOfPiece, GUARD, isDrawable, LARGEST_PIECE, type PiecePost, type SetPiece } from './set-piece';

interface Section {
  line: number;
  fields: Map<string, { line: number; value: string }>;
  plan: { line: number; marks: string }[];
}

type Refuse = (problem: string, line: number) => never;

const LONGEST_PROSE = 130;
const LABELS = ['piece', 'guard', 'features', 'sight', 'plan'];

const phrasesOf = (list: string): string[] =>
  list
    .split(/[,;]|\bor\b|\band\b/i)
    .map((phrase) => phrase.trim())
    .filter(Boolean);

function sectionsOf(text: string, refuse: Refuse): Section[] {
  const sections: Section[] = [];
  let isPlan = false;
  for (const [index, marks] of text.split('\n').entries()) {
    const line = index + 1;
    const [, spelling, value = ''] = /^\s*(\w+)\s*:\s*(.*?)\s*$/.exec(marks) ?? [];
    if (!spelling) {
      // A wall is drawn as a comment begins, so there are no comments in a plan.
      if (isPlan && marks.trim()) sections.at(-1)?.plan.push({ line, marks: marks.trimEnd() });
      else if (sections.length > 0 && /^\s*[^\s#]/.test(marks)) refuse('a line starts with a label and a colon', line);
      continue;
    }
    const label = spelling.length > 1 ? spelling.toLowerCase() : spelling.toUpperCase();
    if (!LABELS.includes(label) && !/^[1-9A-F]$/.test(label)) {
      refuse(
        `"${spelling}" must be ${listed([...LABELS.map(capitalise), 'a digit', 'a letter from A to F'], 'or')}`,
        line,
      );
    }
    if (label === 'piece') sections.push({ line, fields: new Map(), plan: [] });
    const section = sections.at(-1) ?? refuse(`${spelling} must follow a line such as "Piece: Toll Bridge"`, line);
    if (section.fields.has(label)) refuse(`${spelling} is given twice`, line);
    section.fields.set(label, { line, value: value.replace(/\s+/g, ' ') });
    isPlan = label === 'plan';
    if (isPlan && value) refuse('the plan must be drawn on the lines below this one', line);
  }
  return sections;
}

function oneOf<T extends string>(word: string, words: readonly T[], line: number, refuse: Refuse): T {
  return words.find((each) => each === word.toLowerCase()) ?? refuse(`"${word}" must be ${listed(words, 'or')}`, line);
}

const groundNamed = (word: string, line: number, refuse: Refuse): GroundKind =>
  oneOf(word, GROUND_KINDS.filter(isDrawable), line, refuse);

/** Such as "Hobgoblin, facing west, on ledge, walks a b, from master". */
function postOf(mark: string, value: string, line: number, named: (who: string) => string, refuse: Refuse): PiecePost {
  const [who = '', ...clauses] = phrasesOf(value);
  const post: PiecePost = {
    mark,
    who: named(who),
    facing: 'south',
    on: 'floor',
    asleep: false,
    walks: [],
    from: 'rookie',
  };
  for (const clause of clauses) {
    const [first = '', ...words] = clause.toLowerCase().split(' ');
    const rest = words.join(' ');
    const keyword = oneOf(first, ['facing', 'on', 'walks', 'asleep', 'from'], line, refuse);
    if (keyword === 'facing') post.facing = oneOf(rest, DIRECTIONS, line, refuse);
    else if (keyword === 'on') post.on = groundNamed(rest, line, refuse);
    else if (keyword === 'from') post.from = oneOf(rest, SKILLS, line, refuse);
    else if (keyword === 'walks') post.walks = words.map((word) => oneOf(word, [...'abcdef'], line, refuse));
    else post.asleep = true;
  }
  return post;
}

function pieceOf({ line, fields, plan }: Section, monsters: readonly MonsterType[], refuse: Refuse): SetPiece {
  const field = (label: string): { line: number; value: string } =>
    fields.get(label) ?? refuse(`this piece has no line that starts "${capitalise(label)}:"`, line);
  const prose = (label: string): string => {
    const { value, line: at } = field(label);
    if (value.length > LONGEST_PROSE) refuse(`${capitalise(label)} is at most ${LONGEST_PROSE} characters`, at);
    return v.is(TEXT, value) ? value : refuse(`${capitalise(label)} must be some plain text`, at);
  };
  const named = (who: string): string =>
    [GUARD, ...monsters.map(({ name }) => name)].find((name) => name.toLowerCase() === who.toLowerCase()) ?? who;
  const marked = (pattern: RegExp): [string, { line: number; value: string }][] =>
    [...fields].filter(([label]) => pattern.test(label));

  const margin = Math.min(...plan.map(({ marks }) => marks.search(/\S/)));
  const tooLarge = plan.find(({ marks }, row) => row >= LARGEST_PIECE || marks.length - margin > LARGEST_PIECE);
  if (tooLarge) refuse(`a plan is at most ${LARGEST_PIECE} squares each way`, tooLarge.line);
  const features = fields.get('features') ?? { line, value: '' };
  const piece: SetPiece = {
    name: prose('piece'),
    guards: /^(none|annex)$/i.test(field('guard').value) ? [] : phrasesOf(field('guard').value).map(named),
    isAnnex: /^annex$/i.test(field('guard').value),
    features: phrasesOf(features.value).map((word) => oneOf(word, FEATURES, features.line, refuse)),
    sight: prose('sight'),
    plan: plan.map(({ marks }) => marks.slice(margin)),
    posts: marked(/^\d$/).map(([mark, at]) => postOf(mark, at.value, at.line, named, refuse)),
    choices: marked(/^[A-F]$/).map(([mark, at]) => ({
      mark,
      among: phrasesOf(at.value || '?').map((word) => groundNamed(word, at.line, refuse)),
    })),
  };
  const [where, problem] = flawOfPiece(piece, monsters) ?? [];
  if (where && problem) refuse(problem, 'row' in where ? (plan[where.row]?.line ?? line) : field(where.label).line);
  return piece;
}

/** Reads a file of set pieces, as docs/set-pieces.md describes it. A cave knows its piece by name, so none may be `taken`. */
export function parsePieces(
  text: string,
  file: string,
  monsters: readonly MonsterType[],
  taken: readonly string[] = [],
): SetPiece[] {
  const refuse: Refuse = (problem, line) => {
    throw new FileFault(file, printable(problem), line);
  };
  if (!text.trim()) refuse('the file is empty; to leave its pieces out on purpose, keep a comment in it', 1);
  const names = new Set(taken);
  return sectionsOf(text, refuse).map((section) => {
    const piece = pieceOf(section, monsters, refuse);
    if (names.has(piece.name)) refuse(`another piece is already called ${piece.name}`, section.line);
    names.add(piece.name);
    return piece;
  });
}
