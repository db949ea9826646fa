// Which square of the board is in view, in cells, and the numbers along its edges.
// It follows the picked robot, or else what a statement marks.

const ZOOM_STEP = 2;
const MIN_CELLS_IN_VIEW = 10;
/** A followed robot is kept this share of the view away from its edges. */
const FOLLOW_MARGIN = 0.15;

class Zoom extends EventTarget {
    constructor(player) {
        super();
        this.player = player;
        this.size = player.match.size;
        this.minSpan = Math.min(this.size, MIN_CELLS_IN_VIEW);
        this.show(0, 0, this.size);
        player.addEventListener('change', () => this.follow());
    }

    /** The cell to keep in view, if there is one. */
    get subject() {
        const {picked, mark, match, replay} = this.player;
        const {robots = [], areas = []} = match.marks[mark] ?? {};
        if (picked === NO_ROBOT && areas.length > 0) {
            const [left, top, right, bottom] = areas[0];
            return {x: (left + right) / 2, y: (top + bottom) / 2};
        }
        return replay.robots[picked] ?? replay.robots[robots[0]];
    }

    /** Whether the cell's centre is at least `margin` cells inside the view. */
    shows({x, y}, margin = -0.5) {
        const isWithin = (at, start) =>
            at + 0.5 >= start + margin && at + 0.5 <= start + this.span - margin;
        return isWithin(x, this.left) && isWithin(y, this.top);
    }

    show(left, top, span) {
        const view = {
            left: clamp(left, 0, this.size - span),
            top: clamp(top, 0, this.size - span),
            span,
        };
        if (view.left === this.left && view.top === this.top && span === this.span) {
            return;
        }
        Object.assign(this, view);
        this.label('columns', this.left);
        this.label('rows', this.top);
        byId('board').classList.toggle('zoomed', span < this.size);
        byId('zoom-in').setAttribute('aria-disabled', span === this.minSpan);
        byId('zoom-out').setAttribute('aria-disabled', span === this.size);
        this.dispatchEvent(new Event('change'));
    }

    label(edge, start) {
        const labels = [];
        for (const number of tickValues(this.size - 1, 10 * this.size / this.span)) {
            const share = (number + 0.5 - start) / this.span;
            if (share > 0 && share < 1) {
                labels.push(html('span', {}, number));
                labels.at(-1).style.setProperty('--at', `${100 * share}%`);
            }
        }
        byId(edge).replaceChildren(...labels);
    }

    centre({x, y}, span) {
        this.show(x + 0.5 - span / 2, y + 0.5 - span / 2, span);
    }

    follow() {
        const subject = this.subject;
        if (subject && !this.shows(subject, this.span * FOLLOW_MARGIN)) {
            this.centre(subject, this.span);
        }
    }

    /** Keeps the cell `anchor` where it is; without one, closes in on the subject or the middle. */
    scale(factor, anchor) {
        const span = clamp(this.span / factor, this.minSpan, this.size);
        const moved = (start, at) => at + 0.5 - (at + 0.5 - start) * span / this.span;
        const middle = start => start + this.span / 2 - 0.5;
        if (anchor) {
            this.show(moved(this.left, anchor.x), moved(this.top, anchor.y), span);
        } else {
            this.centre(this.subject ?? {x: middle(this.left), y: middle(this.top)}, span);
        }
    }

    pan(across, down) {
        this.show(this.left + across, this.top + down, this.span);
    }
}
