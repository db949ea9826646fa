// The keyboard. Keys work wherever the focus is, unless the control there needs that very key.

const LONG_STEP = 10;

/** A control that was only clicked keeps the focus, but the reader is not working it by key. */
function isNeededByControl({key, target}, cameByTab) {
    if (target.matches('#round.editing')) {
        return ['ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(key);
    }
    if (cameByTab && target.matches('#robot')) {
        return /^[a-p]$/i.test(key);  // the start of a robot's name
    }
    return cameByTab && key === ' ' && target.matches('button, summary, #overlay');
}

function connectKeys(player, zoom) {
    const stride = event => event.shiftKey ? LONG_STEP : 1;
    const actions = {
        ' ': () => player.toggle(),
        'arrowleft': event => player.jump(player.round - stride(event)),
        'arrowright': event => player.jump(player.round + stride(event)),
        'home': () => player.jump(0),
        'end': () => player.jump(player.match.rounds),
        'p': () => player.previousFill(),
        'n': () => player.nextFill(),
        'r': event => player.pickNext(event.shiftKey ? -1 : 1),
        'z': event => zoom.scale(event.shiftKey ? 1 / ZOOM_STEP : ZOOM_STEP),
        '-': () => player.shiftSpeed(-1),
        '+': () => player.shiftSpeed(1),
        '=': () => player.shiftSpeed(1),
        'escape': () => player.jump(player.round, {picked: NO_ROBOT, mark: NO_MARK}),
    };
    let cameByTab = false;
    document.addEventListener('pointerdown', () => cameByTab = false);
    document.addEventListener('keydown', event => {
        cameByTab ||= event.key === 'Tab';
        const action = actions[event.key.toLowerCase()];
        const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
        if (action && !isShortcut && !isNeededByControl(event, cameByTab)) {
            event.preventDefault();
            action(event);
        }
    });
    // Firefox presses a focused button when Space comes up, even if it was refused going down.
    document.addEventListener('keyup', event => {
        if (event.key === ' ' && !isNeededByControl(event, cameByTab)) {
            event.preventDefault();
        }
    });
}
