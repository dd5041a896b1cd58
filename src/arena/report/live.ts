// `--watch`: the projector's page and the standings that it asks for, served to this computer alone. It has no logs.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type LeagueSummary, LIVE_ADDRESS } from '../../client/league.js';
import { ASSETS, assetAt, pageOf } from './page.js';

/** The hosts that a request may name. A site that has pointed its own name at this computer names another. */
const OWN_HOSTS = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** The type and the contents of what is at an address, if anything is. */
function resourceAt(address: string, summary: () => LeagueSummary): [type: string, body: string | Buffer] | undefined {
	if (address === '') return ['text/html', pageOf({ ...summary(), live: true })];
	if (address === LIVE_ADDRESS) return ['application/json', JSON.stringify({ ...summary(), live: true })];
	return Object.hasOwn(ASSETS, address) ? [ASSETS[address], assetAt(address)] : undefined;
}

/** Serves a league until Recreio ends, and gives the page's address. It fails with the system's error if it cannot have the port. */
export async function serveLive(summary: () => LeagueSummary, port: number): Promise<string> {
	const server = createServer(({ url = '', headers }, response) => {
		const found = OWN_HOSTS.test(headers.host ?? '') && resourceAt(url.slice(1).split('?')[0], summary);
		if (!found) return void response.writeHead(404).end();
		response.writeHead(200, { 'content-type': `${found[0]}; charset=utf-8`, 'cache-control': 'no-store' }).end(found[1]);
	});
	await once(server.listen(port, '127.0.0.1'), 'listening');
	return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
