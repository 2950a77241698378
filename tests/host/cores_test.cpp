#include "arena/host/cores.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("The tightest CPU quota counts, wherever in the cgroup tree it is") {
    const Workspace root;
    CHECK_FALSE(host::cores_in_quota(root.path()));

    root.write("proc/self/cgroup", "0::/slurm/job:7/step\n");
    root.write("sys/fs/cgroup/slurm/job:7/step/cpu.max", "max 100000\n");
    root.write("sys/fs/cgroup/other/cpu.max", "1000 100000\n");
    CHECK_FALSE(host::cores_in_quota(root.path()));
    root.write("sys/fs/cgroup/cpu.max", "800000 100000\n");
    CHECK(host::cores_in_quota(root.path()) == 8);
    root.write("sys/fs/cgroup/slurm/job:7/cpu.max", "250000 100000\n");
    CHECK(host::cores_in_quota(root.path()) == 3);
}

TEST_CASE("A quota of cgroup version 1 counts, also in a container that sees only its own group") {
    const Workspace root;
    root.write("proc/self/cgroup", "5:memory:/docker/abc\n4:cpu,cpuacct:/docker/abc\n");
    root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    CHECK_FALSE(host::cores_in_quota(root.path()));
    root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
    CHECK(host::cores_in_quota(root.path()) == 1);
}

}  // namespace
}  // namespace seabattle::test
