import { readdirSync, readFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8');

const COMMENT = /^[ \t]*\/\*[\s\S]*?\*\/|(?:^[ \t]*\/\/.*\n)+/gm;
const MIT_TERMS = read('LICENSE').replace(/^[\s\S]*?(?=Permission is hereby granted)/, '');

function ownLicence(folder, { name, license, author }) {
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  if (file) return read(`${folder}/${file}`);
  if (license !== 'MIT' || !author) throw new Error(`${name} is bundled, but comes with no licence text.`);
  return `MIT License\n\nCopyright (c) ${author.name ?? author}\n\n${MIT_TERMS}`;
}

/** Code that a package has borrowed carries its author's notice in a comment, which minifying drops. */
const noticesIn = (path) => (read(path).match(COMMENT) ?? []).filter((comment) => /copyright/i.test(comment));

/** The licence of every package that the files belong to, and the notices within those files. */
export function licencesOf(files) {
  const folderOf = (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
  const folders = [...new Set(files.flatMap((path) => folderOf(path) ?? []))].sort();
  const sections = folders.map((folder) => {
    const manifest = JSON.parse(read(`${folder}/package.json`));
    const notices = new Set(files.filter((path) => folderOf(path) === folder).flatMap(noticesIn));
    const parts = [`${manifest.name} ${manifest.version}`, ownLicence(folder, manifest), ...notices];
    return parts.map((part) => `${part.trim()}\n`).join('\n');
  });
  return sections.join(`\n${'-'.repeat(80)}\n\n`);
}
