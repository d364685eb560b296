import { makeCheckView, type CheckView } from './check/view.js';
import { button, html } from './dom.js';
import { inEachLang, labelled, lang, say, switchLang, words } from './lang.js';
import { CHECK_LINK, gameIn, isCheckLink, linkTo } from './link.js';
import { makeScoreView } from './score/view.js';
import { takeEverywhere } from './taking.js';
import ICON from './icon.svg';
import './styles/base.css';
import './styles/score.css';
import './styles/cards.css';
import './styles/check.css';
import './styles/editor.css';
import './styles/report.css';

const scoreTab = html('a', { href: linkTo('') }, words('scoreView'));
const checkTab = html('a', { href: CHECK_LINK }, words('checkView'));
const langSwitch = button({ class: 'small' }, switchLang, words('otherLang'));

const scoreView = makeScoreView((game) => {
  scoreTab.setAttribute('href', linkTo(game));
  if (!isCheckLink(location.hash) && game !== gameIn(location.hash))
    history.replaceState(null, '', linkTo(game));
});
const main = html('main', {}, scoreView.element);
/** Made on the first visit, because it loads the editor. */
let checkView: CheckView | undefined;

function route(): HTMLElement {
  const isCheck = isCheckLink(location.hash);
  if (isCheck && !checkView) main.append((checkView = makeCheckView()).element);
  scoreView.show(isCheck ? null : gameIn(location.hash));
  scoreView.element.hidden = isCheck;
  if (checkView) checkView.element.hidden = !isCheck;
  scoreTab.setAttribute('aria-current', isCheck ? 'false' : 'page');
  checkTab.setAttribute('aria-current', isCheck ? 'page' : 'false');
  return isCheck ? checkView!.element : scoreView.element;
}

inEachLang(() => {
  document.documentElement.lang = lang;
  document.title = say.title;
  langSwitch.lang = lang === 'en' ? 'ko' : 'en';
});
const icon = html('img', { src: ICON, alt: '', width: 28, height: 28 });
const tabs = labelled(html('nav', {}, checkTab, scoreTab), 'views');
const brand = html('span', { class: 'brand' }, icon, 'stardart');
const header = html('header', { class: 'top' }, brand, tabs, langSwitch);
document.body.append(header, main, html('footer', {}, words('credit')));
route();
takeEverywhere({
  isOnScoreView: () => !scoreView.element.hidden,
  takeCode: (code) => {
    if (!isCheckLink(location.hash)) location.hash = CHECK_LINK;
    route();
    checkView!.take(code);
  },
  takeGame: (text) => {
    if (isCheckLink(location.hash)) location.hash = linkTo(text);
    else scoreView.show(text);
  },
});

// The browser would restore the place before the view is back, and so could not reach it.
history.scrollRestoration = 'manual';
let checkPlace = 0;
addEventListener('hashchange', () => {
  if (checkView && !checkView.element.hidden) checkPlace = scrollY;
  const view = route();
  // The link that had the focus may just have been hidden.
  view.querySelector('h1')?.focus({ preventScroll: true });
  scrollTo(0, view === checkView?.element ? checkPlace : 0);
});
