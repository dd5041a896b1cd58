// Captures the picture of the projector's page, in both languages, as league.LANGUAGE.jpg. It needs `cc`, a JDK and `python3`.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { closeAll, openPage } from '../harness/chromium.mjs';
import { classOf, rosterOf } from '../harness/class.mjs';
import { BIN, newFolder } from '../harness/terminal.mjs';

const TEAMS = [
	'Kraken',
	'Nautilus',
	'Tubarão',
	'Moby Dick',
	'Jangada',
	'Caravela',
	'Periscópio',
	'Maré Alta',
	'Albatroz',
	'Titanic',
];

const [roster, report] = [rosterOf(classOf(TEAMS.length, (number) => TEAMS[number - 1])), newFolder()];
try {
	for (const language of ['en', 'pt']) {
		const league = ['naval', 'arena', '--roster', roster, '--players', 'hard', '--seed', '1', '--report', report];
		execFileSync(process.execPath, [BIN, ...league, '--lang', language], { stdio: 'ignore' });
		const site = pathToFileURL(join(report, 'index.html')).href;
		const page = await openPage('projector', { site, device: { viewport: { width: 1280, height: 720 } } });
		await sleep(15_000);
		await page.screenshot({ path: `docs/pictures/league.${language}.jpg`, quality: 85 });
	}
} finally {
	await closeAll();
}
