// The address names what is on show: "#round=12", with "&robot=a3" if a robot is picked, and
// "&mark=2" if a statement's subject is marked. "?seat=c" names the seat whose loss comes first.

/** Safari refuses more than 100 changes of address in 30 seconds. */
const ADDRESS_INTERVAL_MILLISECONDS = 350;

/** The round is NaN if the address has none. */
function parseAddress(match, hash) {
    const fields = new URLSearchParams(hash.slice(1));
    const mark = parseInt(fields.get('mark'), 10);
    return {
        round: parseInt(fields.get('round'), 10),
        picked: match.robots.find(one => match.robotName(one) === fields.get('robot')) ?? NO_ROBOT,
        mark: mark in match.marks ? mark : NO_MARK,
    };
}

function formatAddress({match, round, picked, mark}) {
    return `#round=${round}` + (picked === NO_ROBOT ? '' : `&robot=${match.robotName(picked)}`) +
        (mark === NO_MARK ? '' : `&mark=${mark}`);
}

/** Unfolds the reason why the address's seat lost, if it has one, and gives its decisive round. */
function unfoldReason() {
    const seat = new URLSearchParams(location.search).get('seat');
    const reasons = [...document.querySelectorAll('.verdict details')];
    const own = reasons.find(reason => reason.dataset.seat === seat);
    if (own) {
        reasons.forEach(reason => reason.open = reason === own);
    }
    const link = own?.querySelector('a');
    return link ? Number(link.dataset.first) : undefined;
}

function connectAddress(player, openingRound) {
    let timer = null;
    const write = () => {
        clearTimeout(timer);
        timer = null;
        history.replaceState(null, '', formatAddress(player));
    };
    const read = () => {
        const {round, picked, mark} = parseAddress(player.match, location.hash);
        player.jump(Number.isNaN(round) ? openingRound : round, {picked, mark});
    };
    read();
    // Unlike hashchange, this comes before a pending write can undo the new address.
    addEventListener('popstate', read);
    player.addEventListener('change', () => {
        timer ??= setTimeout(write, ADDRESS_INTERVAL_MILLISECONDS);
    });
    player.addEventListener('leave', () => {
        write();
        history.pushState(null, '');
        queueMicrotask(write);  // the leap itself comes next
    });
    // So that Back from another page comes to this very round.
    document.addEventListener('click', event => event.target.closest('a') && write());
}
