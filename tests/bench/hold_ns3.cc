// The hold model on ns-3's fastest scheduler. Usage: hold-ns3 PENDING EVENTS
#include <cstdlib>
#include <ns3/core-module.h>

extern "C" {
#include "draws.h"
}

static uint64_t left;

static void hold() {
    if (--left == 0)
        ns3::Simulator::Stop();
    ns3::Simulator::Schedule(ns3::TimeStep(next_hold_time()), &hold);
}

int main(int count, char **arguments) {
    if (count != 3)
        return EXIT_FAILURE;
    left = std::strtoull(arguments[2], nullptr, 10);
    ns3::Simulator::SetScheduler(ns3::ObjectFactory("ns3::PriorityQueueScheduler"));
    for (long pending = std::strtol(arguments[1], nullptr, 10); pending > 0; pending--)
        ns3::Simulator::Schedule(ns3::TimeStep(next_hold_time()), &hold);
    ns3::Simulator::Run();
    report_hold(ns3::Simulator::Now().GetTimeStep());
    ns3::Simulator::Destroy();
    return EXIT_SUCCESS;
}
