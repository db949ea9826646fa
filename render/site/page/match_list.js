// Filters and sorts the table of a player's matches. The address holds the choices, as in
// "#against=uber-0a1b2c3d4e5f&result=loss&sort=-margin", so other pages can link to any view.

'use strict';

/** A browser takes seconds to lay out tens of thousands of rows. */
const ROWS_AT_FIRST = 200;
const FINISHES = [ 'ahead', 'level', 'behind' ];

const table = document.getElementById('games');
const form = document.getElementById('filters');
const showAll = document.getElementById('show-all');
const rows = [...table.tBodies[0].rows ];
const headings = [...table.tHead.rows[0].cells ];
const collator = new Intl.Collator('en', {numeric : true});
let sort = '';

function wordsOf(row, name) {
    return row.dataset[name]?.split(' ') ?? [];
}

function passes(row, {name, value}) {
    const names = name === 'against' ? FINISHES : [ name ];
    return !value || names.some(one => wordsOf(row, one).includes(value));
}

function sorted(chosen) {
    const column = headings.findIndex(heading => heading.dataset.sort === sort.replace(/^-/, ''));
    const direction = sort.startsWith('-') ? -1 : 1;
    headings.forEach(heading => heading.removeAttribute('aria-sort'));
    if (column < 0) {
        return chosen;
    }
    headings[column].setAttribute('aria-sort', direction > 0 ? 'ascending' : 'descending');
    const keyed = chosen.map(row => {
        const text = row.cells[column].dataset.value ?? row.cells[column].textContent;
        return {row, text, number : Number(text.replace('−', '-'))};
    });
    const isNumeric = keyed.every(({number}) => !Number.isNaN(number));
    const compare = (a, b) => isNumeric ? a.number - b.number : collator.compare(a.text, b.text);
    return keyed.sort((a, b) => direction * compare(a, b)).map(({row}) => row);
}

function summarize(chosen) {
    const games = `${rows.length} game${rows.length === 1 ? '' : 's'}`;
    const count = chosen.length < rows.length ? `${chosen.length} of ${games}.` : `${games}.`;
    const opponent = form.elements.against.value;
    if (!opponent) {
        return count;
    }
    const [ahead, level, behind] = FINISHES.map(
        finish =>
            chosen.flatMap(row => wordsOf(row, finish)).filter(one => one === opponent).length);
    return `${count} Against this opponent: ${ahead} ahead, ${level} level, ${behind} behind.`;
}

function show(limit = ROWS_AT_FIRST) {
    const filters = [...form.elements ].filter(field => field.value);
    const chosen = sorted(rows.filter(row => filters.every(filter => passes(row, filter))));
    const shown = document.createElement('tbody');
    for (const row of chosen.slice(0, limit)) {
        row.hidden = false;
        shown.append(row);
    }
    table.tBodies[0].replaceWith(shown);
    document.getElementById('count').textContent = summarize(chosen);
    showAll.textContent = `Show all ${chosen.length}`;
    showAll.hidden = chosen.length <= limit;
}

function writeAddress() {
    const fields = [...new FormData(form), [ 'sort', sort ] ].filter(([, value ]) => value);
    history.replaceState(null, '', `#${new URLSearchParams(fields)}`);
}

function readAddress() {
    const fields = new URLSearchParams(location.hash.slice(1));
    for (const filter of form.elements) {
        filter.value = fields.get(filter.name) ?? '';
        filter.selectedIndex = Math.max(0, filter.selectedIndex);
    }
    sort = fields.get('sort') ?? '';
    show();
}

function revealList() {
    if (location.hash.includes('=') || location.hash === '#matches') {
        document.getElementById('matches').scrollIntoView();
    }
}

function connectHeading(heading) {
    const button = document.createElement('button');
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener('click', () => {
        sort = sort === heading.dataset.sort ? `-${sort}` : heading.dataset.sort;
        show();
        writeAddress();
    });
}

headings.forEach(connectHeading);
form.addEventListener('change', () => {
    show();
    writeAddress();
});
showAll.addEventListener('click', () => show(Infinity));
table.addEventListener('click', ({target}) => {
    if (!target.closest('a') && getSelection().isCollapsed) {
        target.closest('tbody tr')?.querySelector('a').click();
    }
});
addEventListener('hashchange', () => {
    readAddress();
    revealList();
});

form.hidden = false;
readAddress();
// After Back or a reload, the browser returns to where the reader was.
if (performance.getEntriesByType('navigation')[0]?.type === 'navigate') {
    revealList();
}
document.body.classList.add('ready');
