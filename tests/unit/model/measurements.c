/* The totals in the sidebar. */
#include "runs.h"

#define FIELD_WITH(rest) "{'scene':'bounce','rule':'exact','width':200,'height':100," rest "}"

TEST(kinetic_and_potential_energy_are_named_apart) {
    Lab *lab = open_lab(FIELD_WITH("'balls':[{'y':40,'vx':2.5,'mass':3}]"));
    assert_reads(look(lab), "Kinetic energy", "9.375");
    assert_null(find_readout(look(lab), "Potential energy"));
    lab_key(lab, 'g');
    assert_reads(look(lab), "Kinetic energy", "9.375");
    assert_reads(look(lab), "Potential energy", "18,000");
    close_lab(lab);
}

TEST(a_pile_at_rest_has_no_kinetic_energy_and_no_momentum) {
    Lab *lab = open_lab(FIELD_WITH("'gravity':[0,300],'restitution':0,'balls':[{'y':90},{'y':70}]"));
    advance(lab, 30);
    assert_reads(look(lab), "Kinetic energy", "0");
    assert_reads(look(lab), "Momentum", "(0, 0)");
    close_lab(lab);
}

TEST(a_counter_shows_its_gauges) {
    Lab *lab = open_lab(FIELD_WITH("'counters':[{}],'balls':[{'x':50,'vy':2.5},{'x':150,'vy':-2.5}]"));
    assert_reads(look(lab), "Temperature", "3.125");
    assert_reads(look(lab), "Pressure", "0.0003125");
    close_lab(lab);
}
