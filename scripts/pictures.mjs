// Captures the README's pictures into docs/pictures: npm run pictures -- [terminal|web|league]
const KINDS = ['terminal', 'web', 'league'];

const asked = process.argv.slice(2);
for (const kind of asked.length > 0 ? asked : KINDS) {
	if (!KINDS.includes(kind)) throw new Error(`no pictures of ${kind}; choose from ${KINDS.join(', ')}`);
	await import(`./${kind}-pictures.mjs`);
}
