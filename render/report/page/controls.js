// The buttons, fields, scoreboard and statements, each tied to the player.

function connectButtons(player, zoom) {
    const actions = {
        'first': () => player.jump(0),
        'back': () => player.jump(player.round - 1),
        'play': () => player.toggle(),
        'forward': () => player.jump(player.round + 1),
        'last': () => player.jump(player.match.rounds),
        'previous-fill': () => player.previousFill(),
        'next-fill': () => player.nextFill(),
        'zoom-in': () => zoom.scale(ZOOM_STEP),
        'zoom-out': () => zoom.scale(1 / ZOOM_STEP),
    };
    for (const [id, action] of Object.entries(actions)) {
        byId(id).addEventListener('click', action);
    }
    player.addEventListener('change', () => {
        const label = player.isPlaying ? 'Pause' : 'Play';
        if (byId('play').textContent !== label) {
            byId('play').textContent = label;
        }
    });
}

function connectFields(player) {
    const [slider, speed] = ['slider', 'speed'].map(byId);
    slider.max = player.match.rounds;
    speed.append(...SPEEDS.map(value => html('option', {value}, `${value}/s`)));

    slider.addEventListener('input', () => player.jump(slider.valueAsNumber));
    speed.addEventListener('change', () => player.setSpeed(Number(speed.value)));
    player.addEventListener('change', () => {
        slider.value = player.round;
        if (Number(speed.value) !== player.speed) {
            speed.value = player.speed;
        }
    });
}

/** The box has the class "editing" from a click or a digit until the round is next set. */
function connectRoundBox(player) {
    const box = byId('round');
    box.max = byId('rounds').textContent = player.match.rounds;
    const edit = () => {
        if (!box.classList.contains('editing')) {
            player.jump(player.round);
            box.classList.add('editing');
            box.select();
        }
    };
    const finish = () => player.jump(box.value ? box.valueAsNumber : player.round);
    box.addEventListener('focus', edit);
    box.addEventListener('change', finish);
    box.addEventListener('keydown', event => {
        if (event.key === 'Enter') {
            finish();
        } else if (/^(\d|Backspace|Delete)$/.test(event.key)) {
            edit();
        }
    });
    player.addEventListener('change', () => {
        box.classList.remove('editing');
        box.value = player.round;
    });
}

function connectScoreboard(player) {
    const match = player.match;
    const highest = Math.max(1, ...match.seats.map(seat => match.score(seat, match.rounds)));
    for (const seat of match.seats) {
        const score = html('b', {});
        const item = html(
            'li', {title: seat.name}, markerIcon(seat), html('span', {}, seat.letter),
            html('bdi', {}, seat.name), score);
        item.style.setProperty('--seat', seatColor(seat));
        byId('scoreboard').append(item);
        player.addEventListener('change', () => {
            const points = match.score(seat, player.round);
            score.textContent = points;
            item.style.setProperty('--share', `${100 * points / highest}%`);
        });
    }
}

/** The review's links are addresses of moments. Those about the round on show are lit. */
function connectStatements(player) {
    for (const link of document.querySelectorAll('a[data-first]')) {
        const [first, last] = [link.dataset.first, link.dataset.last].map(Number);
        const {round, picked, mark} = parseAddress(player.match, link.hash);
        link.addEventListener('click', event => {
            const isForNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
            if (!isForNewTab) {
                event.preventDefault();
                player.visit(round, {picked, mark});
                revealViewer();
            }
        });
        player.addEventListener('change', () => {
            link.setAttribute('aria-current', first <= player.round && player.round <= last);
            link.classList.toggle('marked', mark !== NO_MARK && mark === player.mark);
        });
    }
}
