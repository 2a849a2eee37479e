//! Which colours the legend explains.

use crate::app::App;
use crate::search::{Description, FrontierKind, Guarantee, Marking, Wave};
use crate::ui::theme::{DARKEST, Paint, Theme, get_cost_level};

/// Each state that the searches can show, whether or not they show it now, with its name. A narrow
/// screen drops the last ones, so those are the states that explain themselves.
pub fn entries(app: &App, theme: Theme) -> Vec<(Paint, &'static str)> {
    let lang = app.lang;
    let searches: Vec<_> = app.scene.algos.iter().map(|algo| algo.description()).collect();
    let any = |test: fn(&Description) -> bool| searches.iter().any(test);
    let has_two_waves = any(|it| it.frontier == FrontierKind::TwoQueues);
    let has_layers = any(|it| it.frontier.is_first_in_first_out());
    let has_repeats = any(|it| {
        it.marking == Marking::WhenTaken
            && !it.is_weighted()
            && it.frontier != FrontierKind::Unknown
    });
    let costs = app.scene.world.maze().map_or(1..=1, |maze| maze.cost_range());
    let has_path = !app.scene.rules.components;
    let mut priorities = searches.iter().filter_map(|it| it.frontier.priority());
    let has_stale =
        priorities.any(|it| it.finds_cheaper_ways(&app.scene.world, app.scene.rules.octile));
    let has_keys = any(|it| it.guarantee == Guarantee::ShortestPathUnlessKeysClash);
    let has_queue = any(|it| it.frontier != FrontierKind::Stack);
    let has_stack = any(|it| it.frontier == FrontierKind::Stack);
    let waiting = match (has_queue, has_stack) {
        (true, true) => lang.legend_waiting(),
        (false, true) => lang.legend_on_stack(),
        (_, false) => lang.legend_in_queue(),
    };
    let entries = [
        (has_path, Paint::Visited(Wave::FromStart, DARKEST / 2), lang.legend_visited()),
        (has_two_waves, Paint::Visited(Wave::FromGoal, DARKEST / 2), lang.legend_second_wave()),
        (has_two_waves, Paint::Meeting, lang.legend_meeting()),
        (true, Paint::Frontier, waiting),
        (has_layers && theme.has_colour(), Paint::NextLayer, lang.legend_next_layer()),
        (true, Paint::Current, lang.legend_current()),
        (app.scene.mistake.is_some(), Paint::Wrong, lang.legend_mistake()),
        (has_repeats, Paint::Repeat, lang.legend_repeat()),
        (has_keys, Paint::KeySkipped, lang.legend_skipped()),
        (has_keys, Paint::KeyOwner, lang.legend_same_key()),
        (
            *costs.end() > 1,
            Paint::Ground(get_cost_level(*costs.end(), *costs.end())),
            lang.legend_ground(),
        ),
        (*costs.start() == 0, Paint::Ground(0), lang.legend_free()),
        (has_path, Paint::Path, lang.legend_path()),
        (has_stale, Paint::Repeat, lang.legend_stale()),
        (true, Paint::Outline, lang.legend_looked_at()),
        (app.scene.world.maze().is_some(), Paint::Wall, lang.legend_wall()),
        (has_path, Paint::Start, lang.legend_start()),
        (has_path, Paint::Goal, lang.legend_goal()),
    ];
    entries
        .into_iter()
        .filter_map(|(applies, paint, name)| applies.then_some((paint, name)))
        .collect()
}
