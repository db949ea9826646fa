// The buttons, keys, scoreboard, statements and address, each tied to the player.

const LONG_STEP = 10;
/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MILLISECONDS = 150;

function connectButtons(player) {
    const actions = {
        'first': () => player.jump(0),
        'back': () => player.jump(player.round - 1),
        'play': () => player.toggle(),
        'forward': () => player.jump(player.round + 1),
        'last': () => player.jump(player.match.rounds),
        'previous-fill': () => player.previousFill(),
        'next-fill': () => player.nextFill(),
    };
    for (const [id, action] of Object.entries(actions)) {
        byId(id).addEventListener('click', event => {
            action();
            // After a mouse click, Space should play, and not press this button again.
            if (event.detail > 0) {
                byId(id).blur();
            }
        });
    }
    player.addEventListener('change', () => {
        const label = player.isPlaying ? 'Pause' : 'Play';
        if (byId('play').textContent !== label) {
            byId('play').textContent = label;
        }
    });
}

function connectFields(player) {
    const [slider, round, speed] = ['slider', 'round', 'speed'].map(byId);
    slider.max = round.max = byId('rounds').textContent = player.match.rounds;
    speed.append(...SPEEDS.map(value => html('option', {value}, `${value}/s`)));

    slider.addEventListener('input', () => player.jump(slider.valueAsNumber));
    round.addEventListener('focus', () => player.jump(player.round));
    round.addEventListener(
        'change', () => player.jump(round.value ? round.valueAsNumber : player.round));
    speed.addEventListener('change', () => player.setSpeed(Number(speed.value)));
    player.addEventListener('change', () => {
        slider.value = round.value = player.round;
        if (Number(speed.value) !== player.speed) {
            speed.value = player.speed;
        }
    });
}

function connectKeys(player) {
    const stride = event => event.shiftKey ? LONG_STEP : 1;
    const actions = {
        ' ': () => player.toggle(),
        'arrowleft': event => player.jump(player.round - stride(event)),
        'arrowright': event => player.jump(player.round + stride(event)),
        'home': () => player.jump(0),
        'end': () => player.jump(player.match.rounds),
        'p': () => player.previousFill(),
        'n': () => player.nextFill(),
        '-': () => player.shiftSpeed(-1),
        '+': () => player.shiftSpeed(1),
        '=': () => player.shiftSpeed(1),
        'escape': () => player.jump(player.round, NO_ROBOT),
    };
    document.addEventListener('keydown', event => {
        const action = actions[event.key.toLowerCase()];
        const owners = event.key === ' ' ? '#round, select, button, #overlay' : '#round';
        const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
        if (action && !isShortcut && !event.target.matches(owners)) {
            event.preventDefault();
            action(event);
        }
    });
}

function connectScoreboard(player) {
    const match = player.match;
    const highest = Math.max(1, ...match.seats.map(seat => match.score(seat, match.rounds)));
    for (const seat of match.seats) {
        const score = html('b', {});
        const icon = svg('svg', {viewBox: '-1.4 -1.4 2.8 2.8'}, marker(seat, 0, 0, 1));
        const item = html(
            'li', {title: seat.name}, icon, html('span', {}, seat.letter),
            html('bdi', {}, seat.name), score);
        item.style.setProperty('--seat', seat.color);
        byId('scoreboard').append(item);
        player.addEventListener('change', () => {
            const points = match.score(seat, player.round);
            score.textContent = points;
            item.style.setProperty('--share', `${100 * points / highest}%`);
        });
    }
}

/** The review's links are addresses of rounds. Those about the round on show are marked. */
function connectStatements(player) {
    for (const link of document.querySelectorAll('a[data-first]')) {
        const [first, last] = [link.dataset.first, link.dataset.last].map(Number);
        link.addEventListener('click', () => {
            player.jump(first, NO_ROBOT);
            revealViewer();
        });
        player.addEventListener('change', () => {
            link.setAttribute('aria-current', first <= player.round && player.round <= last);
        });
    }
}

/** The address is "#round=12", or "#round=12&robot=a3" with a robot picked out. */
function connectAddress(player, openingRound) {
    const match = player.match;
    let timer;
    const write = () => {
        const robot =
            player.selected === NO_ROBOT ? '' : `&robot=${match.robotName(player.selected)}`;
        history.replaceState(null, '', `#round=${player.round}${robot}`);
    };
    const read = address => {
        const fields = new URLSearchParams(new URL(address).hash.slice(1));
        const round = parseInt(fields.get('round'), 10);
        const robot = match.robots.find(one => match.robotName(one) === fields.get('robot'));
        player.jump(Number.isNaN(round) ? openingRound : round, robot ?? NO_ROBOT);
    };
    read(location.href);
    addEventListener('hashchange', event => read(event.newURL));
    player.addEventListener('change', () => {
        clearTimeout(timer);
        timer = setTimeout(write, ADDRESS_DELAY_MILLISECONDS);
    });
}
