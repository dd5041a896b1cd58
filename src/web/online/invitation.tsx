// A table's link, and the ways to pass it on.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { TableState } from '../../host/server-messages.js';
import { Icon } from '../icon.js';
import { language } from '../settings.js';
import { isLoopback, tableLink } from './site.js';
import { words } from './words.js';

/** The light margin that a reader needs round a QR code, in modules. */
const QUIET_ZONE = 4;

/** A QR code. It is dark on light in both themes, since not every camera reads the reverse. */
function QrCode({ text }: { text: string }): VNode {
	const { size, path } = useMemo(() => {
		const code = encode(text, { ecc: 'M', border: QUIET_ZONE });
		const squares = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
		return { size: code.size, path: squares.join('') };
	}, [text]);
	return (
		<svg class="table-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words[language.value].code}>
			<rect width={size} height={size} fill="#fff" />
			<path d={path} fill="#000" />
		</svg>
	);
}

/** The code and the link. A browser can copy and share only on https and on its own machine; elsewhere the link is selected by hand. */
export function Invitation({ table, help }: { table: TableState; help: string }): VNode {
	const messages = words[language.value];
	const link = tableLink(table);
	const [copied, setCopied] = useState(false);
	const copy = (): Promise<void> =>
		navigator.clipboard.writeText(link).then(
			() => setCopied(true),
			() => setCopied(false),
		);
	// Closing the sheet without sharing counts as a failure, and is none.
	const share = (): Promise<void> => navigator.share({ url: link }).catch(() => undefined);
	return (
		<div class="table-invitation">
			<QrCode text={link} />
			<input
				type="text"
				readOnly
				value={link}
				aria-label={messages.link}
				onFocus={({ currentTarget }) => currentTarget.select()}
			/>
			<div class="row">
				{'clipboard' in navigator && (
					<button type="button" class="button" onClick={copy}>
						<Icon name={copied ? 'check' : 'copy'} />
						<span aria-live="polite">{copied ? messages.copied : messages.copy}</span>
					</button>
				)}
				{'share' in navigator && (
					<button type="button" class="button" onClick={share}>
						<Icon name="upload" /> {messages.share}
					</button>
				)}
			</div>
			<p class="field-help">{help}</p>
			{isLoopback(table) && (
				<p class="table-warning">
					<Icon name="warning" /> <span>{messages.loopback}</span>
				</p>
			)}
		</div>
	);
}
