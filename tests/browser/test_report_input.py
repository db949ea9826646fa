"""The report's address, keys, clicks and picked robot."""

from chromium import SHIFT
from viewer import SIZE, ViewerTest


class Address(ViewerTest):
    def test_it_keeps_the_round_and_the_robot(self):
        self.open_duel("#round=17&robot=b2")
        self.assertEqual(self.round(), 17)
        self.browser.press("ArrowRight")
        self.wait_for_address("#round=18&robot=b2")
        self.open("#round=99999999&robot=z&mark=999")
        self.assertEqual(self.round(), self.last)

    def test_it_follows_the_play(self):
        self.record("random", "random", size=SIZE, robots=1, max_rounds=9000, stall=9000)
        self.open("#round=0")
        self.browser.choose("#speed", "50/s")
        self.browser.press(" ")
        self.browser.wait_for("parseInt(location.hash.split('=')[1]) > 10")
        self.assertEqual(self.texts("#play"), ["Pause"])

    def test_back_undoes_a_click_on_a_chart_or_a_statement(self):
        self.open_duel()
        for target in ("#scores", "#timeline", ".statements li:last-child a"):
            self.browser.press("Home")
            self.browser.press("ArrowRight")
            self.browser.click(target)
            clicked = self.round()
            self.assertNotEqual(clicked, 1, target)
            self.browser.back()
            self.wait_for_round(1)
            self.browser.value("history.forward()")
            self.wait_for_round(clicked)


class Keys(ViewerTest):
    def assert_keys_work(self):
        start = self.round()
        self.browser.press("ArrowRight")
        self.assertEqual(self.round(), start + 1)
        for label in ("Pause", "Play"):
            self.browser.press(" ")
            self.assertEqual(self.texts("#play"), [label])

    def test_they_work_after_the_round_box(self):
        self.open_duel()
        self.browser.click("#round", 0.2)
        for key in ("End", "1", "ArrowLeft", "2", "Enter"):
            self.browser.press(key)
        self.assertEqual(self.round(), 21)
        self.assert_keys_work()
        for key in ("7", "Enter"):
            self.browser.press(key)
        self.wait_for_address("#round=7")

    def test_they_work_after_the_checkbox_the_lists_and_a_button(self):
        self.open_duel()
        self.browser.click("#overlay")
        self.assert_keys_work()
        self.assertEqual(self.texts("#overlay:checked"), [])
        self.browser.choose("#speed", "1/s")
        self.assert_keys_work()
        self.assertEqual(self.texts("#speed :checked"), ["1/s"])
        self.browser.choose("#robot", "b1")
        self.assert_keys_work()
        self.assertEqual(self.texts("#robot :checked"), ["b1"])
        self.browser.click("#forward")
        self.assert_keys_work()

    def test_a_control_reached_by_tab_keeps_its_own_keys(self):
        self.open_duel("#round=9")
        self.browser.click("#zoom-in")
        for key in ("Tab", " "):
            self.browser.press(key)
        self.assertEqual(self.texts("#overlay:checked"), [])
        for key in ("Tab", "b", "3"):
            self.browser.press(key)
        self.wait_for_address("#round=9&robot=b3")


class Robots(ViewerTest):
    def panel(self):
        return self.texts("#robot-activity")[0]

    def test_a_click_on_a_bar_goes_to_its_start_even_if_the_mouse_slips(self):
        self.open_duel()
        chase = next(one for one in self.json("analyze", "episodes", 1, "--kind", "chase")
                     if one["seat"] == 1)
        name, first = f"b{chase['robot']}", chase["first_round"]
        across = self.across("#timeline", first + 2)
        for slip in (0, 1):
            self.go_to(slip)
            self.browser.click("#timeline", across, self.down(name), slip=(slip, 0))
            self.wait_for_address(f"#round={first}&robot={name}")
        sentence = f"{name} (blue) is chasing a{chase['target_robot']}"
        self.assertIn(sentence, self.panel())
        x, y = self.json("replay", "show", 1, "--round", first)["robots"][1][chase["robot"]]
        self.assertIn(sentence, self.point_at_cell(x, y))

    def test_a_drag_along_a_chart_ends_where_it_is_let_go(self):
        self.open_duel()
        end, start = self.across("#timeline", 30), self.across("#timeline", 10)
        pixels = (end - start) * self.browser.box("#timeline")["width"]
        self.browser.click("#timeline", start, self.down("b0"), slip=(pixels, 0))
        self.assertEqual(self.round(), 30)

    def test_the_panel_and_its_note_follow_the_robot(self):
        self.record_noting_bot("red", "hello")
        self.open("#round=2&robot=a1")
        for number in (2, 3):
            self.assertIn("a1 (red) is heading east", self.panel())
            self.assertIn(f"Cell {5 + number},5", self.panel())
            self.assertEqual(self.texts("#robot-note .note"), [f"thought {number} hello"])
            self.browser.press("ArrowRight")

    def test_any_robot_can_be_picked_without_changing_the_round(self):
        self.open_duel("#round=12")
        self.browser.press("r")
        self.assertIn("a0 (red)", self.panel())
        self.browser.press("R", SHIFT)
        self.browser.press("R", SHIFT)
        self.assertIn("b3 (blue)", self.panel())
        self.browser.choose("#robot", "a2")
        self.assertIn("a2 (red)", self.panel())
        self.browser.click("#timeline", 0.05, self.down("b1"))
        self.wait_for_address("#round=12&robot=b1")

    def test_clicks_on_a_shared_cell_pick_each_robot_in_turn(self):
        self.record_noting_bot("red", "hello")
        self.open("#round=3")
        for name in ("a0", "a1", "a0"):
            self.browser.click(*self.cell(8, 5))
            self.assertEqual(self.texts("#robot :checked"), [name])

    def test_a_long_note_is_cut_with_a_mark_and_whole_in_the_panel(self):
        note = "word " * 600 + "the end"
        self.record_noting_bot("red", note)
        self.open("#round=3")
        self.assertTrue(self.point_at_cell(8, 5).endswith("… (click the robot for the rest)"))
        self.browser.click(*self.cell(8, 5))
        self.assertEqual(self.texts("#robot-note .note"), [f"thought 3 {note}"])
        self.assertEqual(self.browser.value(
            "getComputedStyle(document.getElementById('robot-note')).overflowY"), "auto")
