use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Prose;
use crate::base::message::Language;
use crate::engine::pseudocode::{Behaviour, Movement};

fn found<'a>(phrase: &str, text: &'a str) -> Option<&'a str> {
    Prose::new(text).find(&[phrase.to_owned()]).map(|range| &text[range])
}

/// Each line is `phrase + text` if the phrase is in the text, or `phrase / text` if it is not.
fn check(cases: &str) {
    let wrong = |line: &&str| match line.split_once(" + ") {
        Some((phrase, text)) => found(phrase, text).is_none(),
        None => line.split_once(" / ").is_none_or(|(phrase, text)| found(phrase, text).is_some()),
    };
    let wrong: Vec<_> = cases.lines().map(str::trim).filter(wrong).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn inflections_and_spellings_match() {
    check(
        "predict + Predictions are made
        prediction + it is predicting
        velocity + both velocities
        pursue + this is pursuit
        evasion + it evades
        normalise + the normalized vector
        neighbour + its neighbors
        random + it is randomised
        max speed + scaled by maxSpeed
        maxSpeed + c.max_speed is the limit
        max_speed + the maximal speed
        max speed + MAXSPEED
        zufällig + ein zufaelliger Winkel
        Zufall + eine Zufallszahl
        Geschwindigkeit + die Höchstgeschwindigkeit
        Geschwindigkeit + der Geschwindigkeitsvektor
        maximale Geschwindigkeit + mit Maximalgeschwindigkeit
        Position des Ziels + die Zielposition
        Nachbar + im Nachbarschaftsradius
        bremsen + es wird gebremst
        Beschleunigung + er beschleunigt
        vorhersagen + die vorhergesagte Position
        vorhersagen + Pursue sagt die Position des Ziels vorher.
        vorhersagen + Es sagt die Position voraus und steuert sie an
        ansteuern + Die Position wird angesteuert
        zukünftige Position + dessen künftige Position
        vorhersagen / Es sagt die Position nicht vorher
        vorhersagen / Wie vorher
        position / a positive number
        position / a composition
        force / they reinforce it
        weg / wegen der Kraft
        predict / it is unpredictable",
    );
}

#[test]
fn typos_match_but_other_words_do_not() {
    check(
        "velocity + the velocty
        predict + it predcits
        predict + a prediciton
        acceleration + an accelaration
        acceleration + an aceleraton
        away + runs awya
        kinematic / kinetic energy
        seek / speed
        speed / we spend it
        seek / it is seen
        flee / it is free
        acceleration / deceleration
        increase / decrease
        maximum / minimum
        chance / it changes
        wander / I wonder",
    );
}

#[test]
fn a_phrase_may_have_gaps_and_owners() {
    check(
        "future position + the future target position
        future position + its position in the future
        speed of the target + the target's speed
        speed of the target + the target’s current speed
        target velocity + the velocity of the target
        will be + where it'll be
        will be + where the target will be two seconds later
        will be + the target will be at that point
        will be / so it will be faster
        seek and flee + Seek and flee are alike
        speed of the target / to the target at full speed
        future position / in the future. The position
        future position / the future is not known from any one position
        target minus / agent minus target",
    );
}

#[test]
fn negation_holds_within_its_clause() {
    check(
        "predict / It doesn't predict
        predict / it doesnt ever predict
        predict / There is no prediction
        predict / seeks without predicting
        acceleration / a velocity instead of providing an acceleration
        acceleration / a velocity rather than an acceleration
        velocity / The target's velocity is not used
        velocity / The velocity is ignored
        velocity / it ignores the velocity
        velocity / it uses neither position nor velocity
        velocity / it does not use position and velocity
        velocity / no target, radius or velocity
        will be / it won't be there
        random / it is non-random
        Ziel / es läuft ziellos
        bremsen / Er bremst nicht ab
        bremsen / Er bremst nicht vor dem Ziel
        Geschwindigkeit / Es nutzt die Geschwindigkeit nicht
        Geschwindigkeit / Die Geschwindigkeit wird nicht verwendet
        Vorhersage / Eine Vorhersage findet nicht statt
        Vorhersage / Es gibt keine Vorhersage
        predict / Pursue does not predict anything
        predict / Neither of them predicts
        predict / They cannot predict
        predict / It does not, however, predict
        velocity / It doesn't take the target's velocity into account
        velocity / The velocity of the target isn't taken into account
        velocity / It uses the position, not the velocity
        velocity / The velocity plays no role
        velocity / It has nothing to do with the velocity
        velocity / It works regardless of the velocity
        velocity / It is independent of the target's velocity
        future position / No future position is computed
        predict + No, it predicts
        predict + Unlike seek, which does not look ahead, pursue predicts
        predict + Seek doesn't predict while pursue does predict
        predict + They don't aim at the target; they predict
        velocity + It uses not the position but the velocity
        velocity + It does not only use the position but also the velocity
        velocity + Seek ignores this and pursue uses the velocity
        slow + To not overshoot it slows down
        slow + It slows down so as not to overshoot
        predict + It not only predicts but also steers
        predict + Seek does not predict, but pursue is predicting
        predict + It does not seek. It predicts
        predict + It doesn't aim there and predicts instead
        velocity + a velocity instead of an acceleration
        velocity + It is not dynamic because it returns a velocity
        velocity + The output is a velocity and not an acceleration
        velocity + it does not ignore the velocity
        acceleration + Instead of a velocity the code returns an acceleration
        random + Without a target it turns at random
        Beschleunigung + keine Geschwindigkeit, sondern eine Beschleunigung
        Beschleunigung + Statt einer Geschwindigkeit wird eine Beschleunigung geliefert
        Geschwindigkeit + nicht nur die Geschwindigkeit",
    );
}

#[test]
fn a_negative_phrase_needs_a_negated_mention() {
    check(
        "no target + It does not use a target
        no target + without any target
        no target + Also, no target position is needed
        no target + the target is never used
        does not use a target + there is no target
        kein Ziel + Das Ziel wird nicht verwendet
        kein Ziel + ohne Ziel
        no target / It moves to the target
        no target / It does not slow down near the target",
    );
}

#[test]
fn the_range_is_the_first_match_of_any_phrase() {
    let text = "Jörg: no prediction, but the target’s speed predicts it";
    let range = Prose::new(text).find(&["predict".into(), "speed of the target".into()]);
    assert_eq!(range.map(|range| &text[range]), Some("target’s speed"));
    assert_eq!(found("", text), None);
    assert_eq!(found("the", text), None);
}

#[test]
fn a_mebibyte_is_searched_to_its_end() {
    let text = "not the future the the of ".repeat(40_000) + ". A future position";
    assert_eq!(found("future position", &text), Some("future position"));
    assert_eq!(found("velocity", &"v".repeat(1 << 20)), None);
}

fn share<T>(ideas: &[(T, &[&str])], text: &str) -> f64 {
    let prose = Prose::new(text);
    let owned = |phrases: &[&str]| phrases.iter().map(|p| p.to_string()).collect::<Vec<_>>();
    let held = ideas.iter().filter(|(_, phrases)| prose.find(&owned(phrases)).is_some());
    held.count() as f64 / ideas.len() as f64
}

#[test]
fn a_model_reason_holds_its_ideas_and_a_bare_name_holds_none() {
    let movements = Movement::ALL.map(|it| (it.name(), it.reason(), it.ideas()));
    let behaviours = Behaviour::ALL.map(|it| (it.name(), it.reason(), it.ideas()));
    for (name, reason, ideas) in movements.into_iter().chain(behaviours) {
        for language in Language::all() {
            assert_eq!(
                share(ideas, &reason.message().worded(language)),
                1.0,
                "{name} {language:?}"
            );
        }
        let bare = format!("It is {name} because it does {name}. Es ist das {name}-Verhalten.");
        assert_eq!(share(ideas, &bare), 0.0, "{name}");
    }
}

#[test]
fn typical_reasons_hold_the_ideas_of_their_class() {
    let right = [
        (Movement::Kinematic.ideas(), "We output maxSpeed directly instead of an acceleration."),
        (Movement::Kinematic.ideas(), "Es wird keine Beschleunigung verwendet."),
        (Movement::Dynamic.ideas(), "The result is scaled by maxAccel."),
        (Behaviour::Seek.ideas(), "It moves straight toward the target at full speed."),
        (Movement::Kinematic.ideas(), "It gives a speed. If it is dynamic, there is a force."),
        (Behaviour::Seek.ideas(), "It goes to the target, unlike arrive, which slows down."),
        (Behaviour::Seek.ideas(), "It goes to the target. Pursue would predict its position."),
        (Movement::Kinematic.ideas(), "Dynamic code gives an acceleration, but this a velocity."),
        (Movement::Kinematic.ideas(), "It sets the speed. Acceleration isn't in the code."),
        (Movement::Kinematic.ideas(), "Speed is constant, so the acceleration is zero."),
        (Movement::Kinematic.ideas(), "A velocity, with no need to integrate an acceleration."),
        (Movement::Dynamic.ideas(), "It returns a velocity change, i.e. an acceleration."),
        (Behaviour::Flee.ideas(), "Seek moves towards the target; this is the opposite."),
        (Behaviour::Pursue.ideas(), "The target moves away, so it predicts and goes towards that."),
        (Behaviour::Wander.ideas(), "Random changes make it hard to predict."),
        (Behaviour::Flee.ideas(), "Der Vektor zeigt vom Ziel weg."),
        (Behaviour::Flee.ideas(), "The vector points from the target to the character."),
        (Behaviour::Arrive.ideas(), "It gets slower when it is close."),
        (Behaviour::Pursue.ideas(), "It aims at where the target will be."),
        (Behaviour::Pursue.ideas(), "It predicts the target's position and seeks it."),
        (Behaviour::Evade.ideas(), "Er läuft von der vorhergesagten Position weg."),
        (Behaviour::Wander.ideas(), "A small random angle is added to the orientation."),
    ];
    for (ideas, text) in right {
        assert_eq!(share(ideas, text), 1.0, "{text}");
    }
    assert_eq!(
        share(Movement::Dynamic.ideas(), &Movement::Kinematic.reason().message().english()),
        0.0
    );
    assert_eq!(
        share(Movement::Kinematic.ideas(), &Movement::Dynamic.reason().message().english()),
        0.0
    );
    assert_eq!(share(Behaviour::Seek.ideas(), &Behaviour::Flee.reason().message().english()), 0.0);
    assert_eq!(
        share(Behaviour::Arrive.ideas(), &Behaviour::Seek.reason().message().english()),
        0.0
    );
}

#[test]
fn a_contradiction_in_earnest_rules_an_idea_out() {
    let ideas: &[(&str, &[&str])] = &[("", &["predict", "unless: seek predicts | flee predicts"])];
    assert_eq!(share(ideas, "Flee predicts, and evade is simpler."), 0.0);
    assert_eq!(share(ideas, "Pursue seeks the predicted point."), 1.0);
    assert_eq!(share(ideas, "Seek never predicts, but pursue predicts."), 1.0);
    assert_eq!(share(ideas, "Pursue predicts. If seek predicted, they would be alike."), 1.0);
    assert_eq!(share(&[("", &["unless: seek"])], "unless seek"), 0.0);
}

#[test]
fn a_reason_for_another_class_does_not_hold_every_idea() {
    let (kinematic, dynamic) = (Movement::Kinematic.ideas(), Movement::Dynamic.ideas());
    let wrong = [
        (kinematic, "It returns an acceleration which changes the velocity."),
        (kinematic, "It is dynamic because the speed changes all the time."),
        (kinematic, "Es wird eine Beschleunigung berechnet, die die Geschwindigkeit ändert."),
        (kinematic, "Dynamisch, weil die Geschwindigkeit zufällig ist."),
        (kinematic, "It's dynamic as the velocity changes."),
        (kinematic, "The acceleration changes the speed."),
        (dynamic, "A velocity is returned, which makes it accelerate."),
        (Behaviour::Wander.ideas(), "It moves to the target at a random speed."),
        (dynamic, "Kinematic, since the acceleration is constant."),
        (Behaviour::Wander.ideas(), "It seeks a random target and slows down."),
        (Behaviour::Wander.ideas(), "It flees from the target in a random direction."),
        (Behaviour::Seek.ideas(), "It goes towards the target and slows down near it."),
        (Behaviour::Flee.ideas(), "It moves towards the target, which is far away."),
        (Behaviour::Flee.ideas(), "It runs away from where the target will be."),
        (Behaviour::Arrive.ideas(), "It moves away from the target and slows down."),
    ];
    for (ideas, text) in wrong {
        assert!(share(ideas, text) < 1.0, "{text}");
    }
    for asked in Behaviour::ALL {
        for other in Behaviour::ALL.into_iter().filter(|other| *other != asked) {
            assert!(
                share(asked.ideas(), &other.reason().message().english()) < 1.0,
                "{other:?} for {asked:?}"
            );
        }
    }
}

fn text() -> impl Strategy<Value = String> {
    let wordy = "((not|no|nicht|of|the|and|is|used|instead|n't|ziel|speed|los|İ|ß|ä|\u{301})[ ,.'A]?){0,12}";
    prop_oneof![any::<String>(), wordy]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_match_is_a_slice_of_the_text(text in text(), phrase in text()) {
        if let Some(range) = Prose::new(&text).find(&[phrase, text.clone()]) {
            prop_assert!(text.get(range).is_some_and(|slice| !slice.is_empty()));
        }
    }
}
