// The entry of a league's report, which opens from the disk; and of the projector's page, which `--watch` serves.
import '../style/tokens.css';
import '../style/base.css';
import '../play/play.css';
import './report.css';
import { render, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { route } from '../router.js';
import { askedLanguage } from '../settings.js';
import { league } from './data.js';
import { GamePage } from './game-page.js';
import { PlayerPage } from './player-page.js';
import { ProjectorPage } from './projector-page.js';
import { StandingsPage } from './standings-page.js';

/** The page of the address. While the league is being played there is only the projector's. */
function Report(): VNode {
	const { path, query, visit } = route.value;
	const [page, number] = [path[0], Number(path[1])];
	const player = league.value.players.find(({ id }) => id === number);
	useEffect(() => scrollTo(0, 0), [visit]);
	if (league.value.live || page === 'projector') return <ProjectorPage />;
	if (page === 'player' && player) return <PlayerPage key={visit} player={player} />;
	if (page === 'replay')
		return <GamePage key={visit} number={number} forfeitOf={Number.parseInt(query.get('forfeit') ?? '', 10)} />;
	return <StandingsPage />;
}

askedLanguage.value = league.value.language;
document.documentElement.lang = league.value.language === 'pt' ? 'pt-BR' : 'en';

const root = document.getElementById('app');
root?.replaceChildren();
if (root) render(<Report />, root);
