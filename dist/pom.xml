<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>kxo</groupId>
    <artifactId>kxo-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>kxo-dist</artifactId>
  <description>The service files, the packages, and the tests that run both programs</description>

  <properties>
    <!-- What gets installed. A checkout's launchers run the jars in its lib folder too. -->
    <stage>${project.basedir}/target/kxo</stage>
    <top>${project.basedir}/..</top>
  </properties>

  <dependencies>
    <dependency>
      <groupId>kxo</groupId>
      <artifactId>kxo-daemon</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>kxo</groupId>
      <artifactId>xo-user</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>src/build/java</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>stage-jars</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- New files, never old ones rewritten: a running JVM keeps reading the jar that it opened. -->
                <delete file="${project.basedir}/target/built"/>
                <delete dir="${stage}/lib"/>
                <copy file="${top}/kxo-daemon/${build.folder}/kxo-daemon.jar" todir="${stage}/lib"/>
                <copy file="${top}/xo-user/${build.folder}/xo-user.jar" todir="${stage}/lib"/>
                <!-- Netty, JLine and JNA would otherwise unpack their libraries at each start, perhaps to a noexec folder. -->
                <unzip src="${stage}/lib/kxo-daemon.jar" dest="${stage}/lib/native">
                  <globmapper from="META-INF/native/*" to="*"/>
                  <patternset includes="META-INF/native/*.so"/>
                </unzip>
                <unzip src="${stage}/lib/xo-user.jar" dest="${stage}/lib/native">
                  <globmapper from="org/jline/nativ/*" to="*"/>
                  <patternset includes="org/jline/nativ/*/*/lib*"/>
                </unzip>
                <!-- JNA's folders are named after the system property os.arch. -->
                <unzip src="${stage}/lib/xo-user.jar" dest="${stage}/lib/native/jna/amd64">
                  <flattenmapper/>
                  <patternset includes="com/sun/jna/linux-x86-64/*.so"/>
                </unzip>
                <unzip src="${stage}/lib/xo-user.jar" dest="${stage}/lib/native/jna/aarch64">
                  <flattenmapper/>
                  <patternset includes="com/sun/jna/linux-aarch64/*.so"/>
                </unzip>
                <touch file="${project.basedir}/target/built"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>packages</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>kxo</groupId>
          <artifactId>kxo-common</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>tarball</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <delete dir="${stage}/share"/>
                    <java classname="kxo.dist.Manuals" classpathref="maven.compile.classpath" fork="true" failonerror="true">
                      <arg file="${stage}/share"/>
                    </java>
                    <copy todir="${stage}/share/systemd">
                      <fileset dir="${project.basedir}/src/systemd"/>
                    </copy>
                    <copy todir="${stage}/share/doc/kxo">
                      <fileset dir="${top}" includes="README.md CHANGELOG.md LICENSE docs/**" excludes="docs/capture/"/>
                    </copy>
                    <!-- Debian wants a changelog under this name, and the best compression without a time stamp. -->
                    <copy file="${top}/CHANGELOG.md" tofile="${stage}/share/doc/kxo/changelog"/>
                    <apply executable="gzip" parallel="true" failonerror="true">
                      <arg value="-9n"/>
                      <fileset dir="${stage}/share" includes="man/man1/*.1 doc/kxo/changelog"/>
                    </apply>
                    <concat destfile="${stage}/share/doc/kxo/copyright" fixlastline="true" encoding="UTF-8">
                      <file file="${top}/LICENSE"/>
                      <file file="${project.basedir}/src/licenses/bundled.txt"/>
                      <zipfileset src="${stage}/lib/kxo-daemon.jar" includes="META-INF/*NOTICE* META-INF/*LICENSE*"/>
                    </concat>
                    <tar destfile="${project.build.directory}/kxo-${project.version}.tar.gz" compression="gzip">
                      <tarfileset dir="${top}/bin" excludes="launcher/" prefix="kxo-${project.version}/bin" filemode="755"/>
                      <tarfileset dir="${top}/bin" includes="launcher/" prefix="kxo-${project.version}/bin"/>
                      <tarfileset dir="${stage}" prefix="kxo-${project.version}"/>
                    </tar>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.vafer</groupId>
            <artifactId>jdeb</artifactId>
            <version>1.15</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>jdeb</goal>
                </goals>
                <configuration>
                  <deb>${project.build.directory}/kxo_${project.version}_all.deb</deb>
                  <controlDir>${project.basedir}/src/deb</controlDir>
                  <attach>false</attach>
                  <dataSet>
                    <data>
                      <type>directory</type>
                      <src>${top}/bin</src>
                      <excludes>launcher/**</excludes>
                      <mapper><type>perm</type><prefix>/usr/lib/kxo/bin</prefix><filemode>755</filemode></mapper>
                    </data>
                    <data>
                      <type>directory</type>
                      <src>${top}/bin/launcher</src>
                      <mapper><type>perm</type><prefix>/usr/lib/kxo/bin/launcher</prefix></mapper>
                    </data>
                    <data>
                      <type>directory</type>
                      <src>${stage}/lib</src>
                      <mapper><type>perm</type><prefix>/usr/lib/kxo/lib</prefix></mapper>
                    </data>
                    <data>
                      <type>directory</type>
                      <src>${stage}/share</src>
                      <excludes>systemd/**</excludes>
                      <mapper><type>perm</type><prefix>/usr/share</prefix></mapper>
                    </data>
                    <data>
                      <type>directory</type>
                      <src>${project.basedir}/src/systemd</src>
                      <excludes>kxo.env</excludes>
                      <mapper><type>perm</type><prefix>/usr/lib/systemd</prefix></mapper>
                    </data>
                    <data>
                      <type>file</type>
                      <src>${project.basedir}/src/systemd/kxo.env</src>
                      <dst>/etc/default/kxo</dst>
                    </data>
                    <data>
                      <type>directory</type>
                      <src>${project.basedir}/src/lintian</src>
                      <mapper><type>perm</type><prefix>/usr/share/lintian/overrides</prefix></mapper>
                    </data>
                    <data>
                      <type>template</type>
                      <paths><path>/usr/bin</path></paths>
                    </data>
                    <data><type>link</type><linkName>/usr/bin/kxo</linkName><linkTarget>../lib/kxo/bin/kxo</linkTarget></data>
                    <data><type>link</type><linkName>/usr/bin/kxo-daemon</linkName><linkTarget>../lib/kxo/bin/kxo-daemon</linkTarget></data>
                    <data><type>link</type><linkName>/usr/bin/xo-user</linkName><linkTarget>../lib/kxo/bin/xo-user</linkTarget></data>
                    <data><type>link</type><linkName>/usr/bin/pbrain-kxo</linkName><linkTarget>../lib/kxo/bin/pbrain-kxo</linkTarget></data>
                  </dataSet>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <version>3.6.1</version>
            <executions>
              <execution>
                <goals>
                  <goal>integration-test</goal>
                  <goal>verify</goal>
                </goals>
                <configuration>
                  <argLine>${test.jvm}</argLine>
                  <systemPropertyVariables>
                    <kxo.version>${project.version}</kxo.version>
                    <org.slf4j.simpleLogger.defaultLogLevel>error</org.slf4j.simpleLogger.defaultLogLevel>
                  </systemPropertyVariables>
                  <properties>
                    <configurationParameters>${test.settings}</configurationParameters>
                  </properties>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
