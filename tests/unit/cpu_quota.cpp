#include "process/child/cores.hpp"

#include <doctest/doctest.h>

#include "support/sandbox.hpp"

TEST_CASE_FIXTURE(Sandbox, "under cgroup v2, the tightest quota up the hierarchy counts") {
    CHECK_FALSE(host::cpu_quota(path()));
    write("proc/self/mountinfo", "30 24 0:26 / /sys/fs/cgroup rw shared:4 - cgroup2 cgroup2 rw\n");
    write("proc/self/cgroup", "0::/a/b:c\n");
    write("sys/fs/cgroup/a/b:c/cpu.max", "max 100000\n");
    write("sys/fs/cgroup/other/cpu.max", "100000 100000\n");
    CHECK_FALSE(host::cpu_quota(path()));
    write("sys/fs/cgroup/cpu.max", "800000 100000\n");
    CHECK(host::cpu_quota(path()) == 8);
    write("sys/fs/cgroup/a/cpu.max", "250000 100000\n");
    CHECK(host::cpu_quota(path()) == 3);
    write("sys/fs/cgroup/a/b:c/cpu.max", "400000 100000\n");
    CHECK(host::cpu_quota(path()) == 3);
    write("sys/fs/cgroup/a/b:c/cpu.max", "1000 100000\n");
    CHECK(host::cpu_quota(path()) == 1);
}

TEST_CASE_FIXTURE(Sandbox, "under cgroup v1, a container's mount starts at its own cgroup") {
    write("proc/self/mountinfo",
          "31 30 0:27 /box /cg/cpuset rw - cgroup cgroup rw,cpuset\n"
          "32 30 0:28 /box /cg/cpu\\040time rw - cgroup cgroup rw,cpu,cpuacct\n");
    write("proc/self/cgroup", "3:cpuset:/box/other\n2:cpu,cpuacct:/box/job\n0::/\n");
    write("cg/cpu time/job/cpu.cfs_quota_us", "-1\n");
    write("cg/cpu time/job/cpu.cfs_period_us", "100000\n");
    CHECK_FALSE(host::cpu_quota(path()));
    write("cg/cpu time/cpu.cfs_quota_us", "200000\n");
    write("cg/cpu time/cpu.cfs_period_us", "50000\n");
    CHECK(host::cpu_quota(path()) == 4);
    write("cg/cpu time/job/cpu.cfs_quota_us", "200000\n");
    CHECK(host::cpu_quota(path()) == 2);
    write("proc/self/cgroup", "2:cpu,cpuacct:/elsewhere\n");
    CHECK_FALSE(host::cpu_quota(path()));
}
